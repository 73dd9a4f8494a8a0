find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

# Programs look for catalogues in ../share/populace/translations, counted from their own folder.
set(folder ${PROJECT_BINARY_DIR}/share/populace/translations)
file(MAKE_DIRECTORY ${folder})
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
set(compiled "")
foreach(catalogue ${catalogues})
    cmake_path(GET catalogue STEM name)
    add_custom_command(OUTPUT ${folder}/${name}.qm DEPENDS ${catalogue}
        COMMAND Qt6::lrelease -silent -nounfinished ${catalogue} -qm ${folder}/${name}.qm)
    list(APPEND compiled ${folder}/${name}.qm)
endforeach()
add_custom_target(translations ALL DEPENDS ${compiled})

add_custom_target(update-translations
    COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DWORK=${CMAKE_CURRENT_BINARY_DIR}
        -DCATALOGUES=${CMAKE_CURRENT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/update.cmake)
