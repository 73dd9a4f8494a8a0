cmake_minimum_required(VERSION 3.25)
project(Populace VERSION 0.1.0 LANGUAGES CXX)

option(POPULACE_EDITOR "Build the programs that have windows" ON)
option(POPULACE_TESTS "Build the tests" ON)
option(POPULACE_BENCHMARKS "Build the benchmarks" ON)
option(POPULACE_STRICT "Treat the compiler's warnings as errors" OFF)

include(installer/cmake/toolchain.cmake)
include(installer/cmake/targets.cmake)

add_subdirectory(engine)
add_subdirectory(plugins)
if(POPULACE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
