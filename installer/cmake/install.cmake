# What is installed, in components that become the Debian packages. Programs find their plugins and
# data by counting from their own folder, so the layout is fixed and any prefix works.
#
#   common  what a running world needs: behaviours and translations
#   editor  the editor, the player, the command-line tool, importers, samples and the manual
#   server  the server and its service
#   kit     see kit.cmake
set(installer ${PROJECT_SOURCE_DIR}/installer)

# The packages of one section of packages.txt.
function(populace_packages_in section result)
    file(READ ${installer}/packages.txt text)
    string(REGEX MATCH "\\[${section}\\]([^[]*)" text "${text}")
    string(REGEX MATCHALL "[^\n]+" packages "${CMAKE_MATCH_1}")
    set(${result} ${packages} PARENT_SCOPE)
endfunction()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${installer}/packages.txt)

get_property(programs GLOBAL PROPERTY POPULACE_PROGRAMS)
add_custom_target(product)
add_dependencies(product ${programs})

foreach(program IN LISTS programs)
    set(component editor)
    if(program STREQUAL "populace-server")
        set(component server)
    endif()
    install(TARGETS ${program} DESTINATION bin COMPONENT ${component})
    install(FILES ${installer}/completion.bash DESTINATION share/bash-completion/completions
        RENAME ${program} COMPONENT ${component})
    install(CODE "
        set(pages [[${PROJECT_BINARY_DIR}/man/${program}]])
        execute_process(COMMAND [[${installer}/man-pages]] [[$<TARGET_FILE:${program}>]] \${pages}
            COMMAND_ERROR_IS_FATAL ANY)
        file(INSTALL \${pages}/ DESTINATION \${CMAKE_INSTALL_PREFIX}/share/man/man1)"
        COMPONENT ${component})
endforeach()

get_property(plugins GLOBAL PROPERTY POPULACE_PLUGINS)
foreach(plugin IN LISTS plugins)
    set(component common)
    if(plugin MATCHES "^formats")
        set(component editor)
    endif()
    install(TARGETS ${plugin} DESTINATION lib/populace/plugins COMPONENT ${component})
endforeach()

foreach(component common editor)
    install(CODE "set(shared [[${PROJECT_BINARY_DIR}/share/populace]])
        set(component ${component})
        include([[${installer}/cmake/install_shared.cmake]])" COMPONENT ${component})
endforeach()

if(POPULACE_EDITOR)
    install(FILES ${installer}/desktop/populace-editor.desktop
        ${installer}/desktop/populace-player.desktop
        DESTINATION share/applications COMPONENT editor)
    install(FILES ${installer}/desktop/populace.xml DESTINATION share/mime/packages COMPONENT editor)
    install(FILES ${installer}/desktop/populace.svg
        DESTINATION share/icons/hicolor/scalable/apps COMPONENT editor)
endif()
install(FILES ${installer}/server/populace-server.service
    DESTINATION lib/systemd/system COMPONENT server)

# The notice of each library that is built against, as Debian has gathered it.
populace_packages_in(build libraries)
list(FILTER libraries INCLUDE REGEX "-dev$")
list(FILTER libraries EXCLUDE REGEX "benchmark|rapidcheck")
foreach(library IN LISTS libraries)
    file(REAL_PATH /usr/share/doc/${library}/copyright notice)
    string(REGEX REPLACE "-dev$" ".txt" name ${library})
    install(FILES ${notice} DESTINATION share/doc/populace/notices RENAME ${name}
        COMPONENT common OPTIONAL)
endforeach()
install(FILES ${PROJECT_SOURCE_DIR}/docs/installing.md DESTINATION share/doc/populace
    COMPONENT common)
