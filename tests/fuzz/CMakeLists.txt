# One libFuzzer program for each target, which tests/fuzz/run starts.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_library(fuzz_harness OBJECT harness.cpp)
target_link_libraries(fuzz_harness PUBLIC populace_sdk populace_retarget)
target_link_options(fuzz_harness INTERFACE -fsanitize=fuzzer)
# Not our parser, and the slowest file to compile.
target_compile_options(duktape PRIVATE -fno-sanitize=all)

function(populace_fuzzer name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "USES;PLUGINS")
    list(TRANSFORM ARG_USES PREPEND populace_)
    add_executable(${name}_fuzz ${name}_fuzz.cpp)
    target_link_libraries(${name}_fuzz PRIVATE fuzz_harness ${ARG_USES})
    if(ARG_PLUGINS)
        add_dependencies(${name}_fuzz ${ARG_PLUGINS})
    endif()
endfunction()

populace_fuzzer(acclaim PLUGINS formats_acclaim)
populace_fuzzer(asset)
populace_fuzzer(bvh PLUGINS formats_bvh)
populace_fuzzer(expression PLUGINS forces)
populace_fuzzer(gltf PLUGINS formats_models)
populace_fuzzer(network USES net PLUGINS roles minds forces)
populace_fuzzer(take USES replay PLUGINS roles minds forces)
populace_fuzzer(vrml PLUGINS formats_vrml)
populace_fuzzer(world USES scenario PLUGINS roles minds forces)
