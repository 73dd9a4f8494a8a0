find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
find_program(MSGFMT msgfmt REQUIRED)

# Programs look for catalogues in ../share/populace/translations, counted from their own folder.
set(folder ${PROJECT_BINARY_DIR}/share/populace/translations)
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
set(compiled "")
foreach(catalogue ${catalogues})
    cmake_path(GET catalogue STEM name)
    string(REPLACE "populace_" "" language ${name})
    set(mo ${folder}/${language}/LC_MESSAGES/populace.mo)
    file(MAKE_DIRECTORY ${folder}/${language}/LC_MESSAGES)
    add_custom_command(OUTPUT ${mo} DEPENDS ${catalogue}
        COMMAND Qt6::lconvert ${catalogue} -o ${name}.po
        COMMAND ${MSGFMT} ${name}.po -o ${mo})
    list(APPEND compiled ${mo})
endforeach()
add_custom_target(translations ALL DEPENDS ${compiled})

add_custom_target(update-translations
    COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DWORK=${CMAKE_CURRENT_BINARY_DIR}
        -DCATALOGUES=${CMAKE_CURRENT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/update.cmake)
