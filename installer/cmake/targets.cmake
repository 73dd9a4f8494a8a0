# Every folder of source is one target, declared by one of the functions below:
#
#   USES       the project's own folders whose headers it may include
#   LIBRARIES  outside libraries, which stay out of its headers
#
# Each declaration is also a line of layers.txt, which a test holds against the real includes.
set(POPULACE_LAYERS ${PROJECT_BINARY_DIR}/layers.txt)
file(WRITE ${POPULACE_LAYERS} "")

function(populace_folder target)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "FOLDER" "USES;LIBRARIES")
    cmake_path(ABSOLUTE_PATH ARG_FOLDER OUTPUT_VARIABLE folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    target_sources(${target} PRIVATE ${sources})
    # Without this, moc overlooks a header that was added since it last ran.
    set_property(TARGET ${target} APPEND PROPERTY AUTOGEN_TARGET_DEPENDS ${sources})
    target_compile_options(${target} PRIVATE ${POPULACE_WARNINGS})

    list(TRANSFORM ARG_USES PREPEND populace_ OUTPUT_VARIABLE uses)
    target_link_libraries(${target} PUBLIC ${uses} PRIVATE ${ARG_LIBRARIES})

    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    list(JOIN ARG_USES " " names)
    file(APPEND ${POPULACE_LAYERS} "${folder} ${names}\n")
endfunction()

function(populace_library name)
    add_library(populace_${name} STATIC)
    target_include_directories(populace_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
    populace_folder(populace_${name} FOLDER ${name} ${ARGN})
endfunction()

function(populace_program name folder)
    add_executable(${name})
    populace_folder(${name} FOLDER ${folder} ${ARGN})
    add_dependencies(${name} plugins)
    set_property(GLOBAL APPEND PROPERTY POPULACE_PROGRAMS ${name})
endfunction()

# Programs look for plugins in ../lib/populace/plugins, counted from their own folder.
add_custom_target(plugins)
function(populace_plugin folder)
    string(REPLACE "/" "_" name ${folder})
    add_library(${name} MODULE)
    set_target_properties(${name} PROPERTIES
        PREFIX ""
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/populace/plugins)
    populace_folder(${name} FOLDER ${folder} USES sdk ${ARGN})
    add_dependencies(plugins ${name})
    set_property(GLOBAL APPEND PROPERTY POPULACE_PLUGINS ${name})
endfunction()
