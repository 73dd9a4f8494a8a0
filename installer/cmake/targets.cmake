# Every folder of source is one target, declared by one of the functions below:
#
#   USES           the project's own libraries whose headers it may include
#   LIBRARIES      outside libraries, which stay out of its headers
#   SMALL_BATCHES  for code that instantiates so many templates that a full batch is slow to rebuild
#
# Each declaration is also a line of layers.txt, which a test holds against the real includes.
set(POPULACE_LAYERS ${PROJECT_BINARY_DIR}/layers.txt)
file(WRITE ${POPULACE_LAYERS} "")

# The precompiled header for targets of the current folder.
set(POPULACE_PCH standard)

# A unity build compiles sources in batches of about this many bytes. Larger batches shorten a cold
# build, and lengthen the rebuild after a change to one file.
set(POPULACE_BATCH_BYTES 90000)

# Divides a target's sources into batches of about equal size, keeping neighbours together.
function(populace_batch_sources target)
    set(total 0)
    list(FILTER ARGN INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS ARGN)
        file(SIZE ${source} bytes)
        math(EXPR total "${total} + ${bytes}")
    endforeach()
    math(EXPR batches "${total} / ${POPULACE_BATCH_BYTES} + 1")
    set(before 0)
    foreach(source IN LISTS ARGN)
        file(SIZE ${source} bytes)
        math(EXPR batch "(${before} + ${bytes} / 2) * ${batches} / ${total}")
        math(EXPR before "${before} + ${bytes}")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${batch})
    endforeach()
    if(CMAKE_AUTOMOC)
        # CMake would add moc's output too late for it to join a batch.
        set(moc_output ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp)
        set_source_files_properties(${moc_output} PROPERTIES
            GENERATED ON SKIP_AUTOGEN ON UNITY_GROUP ${batch})
        target_sources(${target} PRIVATE ${moc_output})
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

function(populace_use_moc_wrapper target)
    if(TARGET Qt6::moc)
        get_target_property(moc Qt6::moc LOCATION)
        configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/moc.in ${PROJECT_BINARY_DIR}/moc @ONLY)
        set_target_properties(${target} PROPERTIES AUTOMOC_EXECUTABLE ${PROJECT_BINARY_DIR}/moc)
    endif()
endfunction()

function(populace_folder target)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "SMALL_BATCHES" "FOLDER" "USES;LIBRARIES")
    cmake_path(ABSOLUTE_PATH ARG_FOLDER OUTPUT_VARIABLE folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    target_sources(${target} PRIVATE ${sources})
    # Without this, moc overlooks a header that was added since it last ran.
    set_property(TARGET ${target} APPEND PROPERTY AUTOGEN_TARGET_DEPENDS ${sources})
    target_compile_options(${target} PRIVATE ${POPULACE_WARNINGS})
    populace_use_moc_wrapper(${target})
    if(ARG_SMALL_BATCHES)
        math(EXPR POPULACE_BATCH_BYTES "${POPULACE_BATCH_BYTES} / 2")
    endif()
    populace_batch_sources(${target} ${sources})
    populace_use_precompiled_headers(${target} ${POPULACE_PCH})

    list(TRANSFORM ARG_USES PREPEND populace_ OUTPUT_VARIABLE uses)
    target_link_libraries(${target} PUBLIC ${uses} PRIVATE ${ARG_LIBRARIES})

    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    list(JOIN ARG_USES " " names)
    file(APPEND ${POPULACE_LAYERS} "${folder} ${names}\n")
endfunction()

# A library goes by the last part of its folder: foundation/core is the target populace_core, and
# its headers are included as "core/result.h".
function(populace_library folder)
    cmake_path(ABSOLUTE_PATH folder)
    cmake_path(GET folder FILENAME name)
    cmake_path(GET folder PARENT_PATH parent)
    add_library(populace_${name} STATIC)
    set_target_properties(populace_${name} PROPERTIES POPULACE_FOLDER ${folder})
    target_include_directories(populace_${name} PUBLIC $<BUILD_INTERFACE:${parent}>)
    populace_folder(populace_${name} FOLDER ${folder} ${ARGN})
endfunction()

function(populace_program name folder)
    add_executable(${name})
    populace_folder(${name} FOLDER ${folder} ${ARGN})
    add_dependencies(${name} plugins)
    set_property(GLOBAL APPEND PROPERTY POPULACE_PROGRAMS ${name})
endfunction()

# Lowers the optimisation of targets whose own code is not where time goes, so that they compile
# sooner. Without the passes of -O2, GCC wrongly finds temporaries uninitialised.
function(populace_optimise_less level)
    set_property(TARGET ${ARGN} APPEND PROPERTY COMPILE_OPTIONS
        $<$<CONFIG:Release>:${level}> $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endfunction()

# The linker keeps the first copy that it meets of an inline function, and a program's own objects
# are often less optimised than its libraries. This names libraries ahead of those objects too.
function(populace_link_first)
    foreach(target IN LISTS ARGN)
        target_link_options(${target} INTERFACE $<TARGET_FILE:${target}>)
    endforeach()
endfunction()

# Programs look for plugins in ../lib/populace/plugins, counted from their own folder.
add_custom_target(plugins)
function(populace_plugin folder)
    string(REPLACE "/" "_" name ${folder})
    add_library(${name} MODULE)
    set_target_properties(${name} PROPERTIES
        PREFIX ""
        DEFINE_SYMBOL ""
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/populace/plugins)
    populace_folder(${name} FOLDER ${folder} USES sdk ${ARGN})
    add_dependencies(plugins ${name})
    set_property(GLOBAL APPEND PROPERTY POPULACE_PLUGINS ${name})
endfunction()
