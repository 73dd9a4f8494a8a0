find_package(PkgConfig REQUIRED)
pkg_check_modules(wayland REQUIRED IMPORTED_TARGET wayland-client)
pkg_get_variable(WAYLAND_PROTOCOLS wayland-protocols pkgdatadir)
find_program(WAYLAND_SCANNER wayland-scanner REQUIRED)

# Makes a library of unstable Wayland protocols, each of which has the header <NAME-unstable-v1.h>.
function(populace_wayland_protocols target)
    set(folder ${PROJECT_BINARY_DIR}/${target})
    file(MAKE_DIRECTORY ${folder})
    add_library(${target} STATIC)
    foreach(name IN LISTS ARGN)
        set(xml ${WAYLAND_PROTOCOLS}/unstable/${name}/${name}-unstable-v1.xml)
        set(stem ${folder}/${name}-unstable-v1)
        execute_process(COMMAND ${WAYLAND_SCANNER} client-header ${xml} /dev/stdout
            OUTPUT_VARIABLE header COMMAND_ERROR_IS_FATAL ANY)
        execute_process(COMMAND ${WAYLAND_SCANNER} private-code ${xml} /dev/stdout
            OUTPUT_VARIABLE code COMMAND_ERROR_IS_FATAL ANY)
        file(GENERATE OUTPUT ${stem}.h CONTENT "${header}")
        # The code is C. As C++, its constants need the header's declarations to be exported.
        file(GENERATE OUTPUT ${stem}.cpp CONTENT "#include <${name}-unstable-v1.h>\n${code}")
        target_sources(${target} PRIVATE ${stem}.cpp)
    endforeach()
    set_target_properties(${target} PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
    target_include_directories(${target} SYSTEM PUBLIC ${folder})
    target_compile_options(${target} PRIVATE -w)
    target_link_libraries(${target} PUBLIC PkgConfig::wayland)
endfunction()
