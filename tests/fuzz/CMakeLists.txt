# With POPULACE_FUZZ each target is a libFuzzer program, which tests/fuzz/run starts. Without, it is
# a test that feeds the same function the files under inputs/, earlier findings among them.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_library(fuzz_harness OBJECT harness.cpp)
target_link_libraries(fuzz_harness PUBLIC populace_sdk)
if(POPULACE_FUZZ)
    target_link_options(fuzz_harness INTERFACE -fsanitize=fuzzer)
    # Not our parser, and the slowest file to compile.
    target_compile_options(duktape PRIVATE -fno-sanitize=all)
else()
    target_sources(fuzz_harness PRIVATE replay.cpp)
    target_link_libraries(fuzz_harness PUBLIC Qt6::Test)
endif()

function(populace_fuzzer name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "USES;PLUGINS")
    list(TRANSFORM ARG_USES PREPEND populace_)
    add_executable(${name}_fuzz ${name}_fuzz.cpp)
    target_link_libraries(${name}_fuzz PRIVATE fuzz_harness ${ARG_USES})
    if(ARG_PLUGINS)
        add_dependencies(${name}_fuzz ${ARG_PLUGINS})
    endif()
    if(NOT POPULACE_FUZZ)
        add_test(NAME fuzz/${name} COMMAND ${name}_fuzz
            WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/inputs/${name})
    endif()
endfunction()

populace_fuzzer(acclaim PLUGINS formats_acclaim)
populace_fuzzer(asset)
populace_fuzzer(bvh PLUGINS formats_bvh)
populace_fuzzer(expression PLUGINS forces)
populace_fuzzer(network USES net PLUGINS roles minds forces)
populace_fuzzer(take USES replay PLUGINS roles minds forces)
populace_fuzzer(vrml PLUGINS formats_vrml)
populace_fuzzer(world USES scenario PLUGINS roles minds forces)
