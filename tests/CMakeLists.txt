find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_compile_definitions(QT_NO_KEYWORDS)
# Tests spend their time in the product, so their own code need not be optimised.
add_compile_options(-O0)

add_library(test_support STATIC support/files.cpp)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC Qt6::Test rapidcheck populace_sdk)
set_source_files_properties(support/files.cpp PROPERTIES
    COMPILE_DEFINITIONS POPULACE_SOURCE="${PROJECT_SOURCE_DIR}")

# populace_test(engine/core/text core) builds engine/core/text_test.cpp against populace_core.
function(populace_test path)
    string(REPLACE "/" "_" name ${path})
    list(TRANSFORM ARGN PREPEND populace_)
    add_executable(${name}_test ${path}_test.cpp)
    target_link_libraries(${name}_test PRIVATE test_support ${ARGN})
    add_dependencies(${name}_test plugins)
    add_test(NAME ${path} COMMAND ${name}_test)
endfunction()

include(plugins/formats/tests.cmake)
