find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(TBB REQUIRED)
find_package(ZLIB REQUIRED)

set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_compile_definitions(QT_NO_KEYWORDS)
# Qt Test would define the checkout's path, and then no two clones could share a compiled test.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
# Tests spend their time in the product, so their own code need not be optimised.
add_compile_options(-O0)

populace_precompiled_headers(tests
    HEADERS <QJsonDocument> <QJsonObject> <QProcess> <QRegularExpression> <QTemporaryDir> <QTest>
    LIBRARIES Qt6::Test)

function(populace_test_sources target pch)
    list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE sources)
    target_sources(${target} PRIVATE ${sources})
    populace_use_moc_wrapper(${target})
    populace_batch_sources(${target} ${sources})
    populace_use_precompiled_headers(${target} ${pch})
endfunction()

add_library(test_support STATIC)
populace_test_sources(test_support tests
    support/crowds.cpp support/files.cpp support/layouts.cpp support/program.cpp support/worlds.cpp)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC Qt6::Test rapidcheck populace_retarget populace_session)
set_source_files_properties(support/files.cpp PROPERTIES
    COMPILE_DEFINITIONS POPULACE_SOURCE="${PROJECT_SOURCE_DIR}")

add_library(test_runner OBJECT)
populace_test_sources(test_runner tests support/runner.cpp)
target_link_libraries(test_runner PUBLIC test_support)

add_library(test_server STATIC)
populace_test_sources(test_server tests support/test_server.cpp)
target_link_libraries(test_server PUBLIC test_support populace_net)

# Builds one program from the *_test.cpp files that match the patterns in TESTS, and makes each file
# a test. It goes by its path, or by its bare name if it is one user's whole day.
function(populace_test_program program pch)
    cmake_parse_arguments(PARSE_ARGV 2 ARG "" "" "TESTS;SOURCES;USES;LIBRARIES;LAUNCHER")
    list(TRANSFORM ARG_TESTS APPEND _test.cpp)
    list(TRANSFORM ARG_USES PREPEND populace_)
    file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARG_TESTS})
    add_executable(${program})
    populace_test_sources(${program} ${pch} ${tests} ${ARG_SOURCES})
    target_link_libraries(${program} PRIVATE test_runner test_support ${ARG_USES} ${ARG_LIBRARIES})
    list(TRANSFORM tests REPLACE "_test.cpp$" "")
    foreach(path IN LISTS tests)
        string(REGEX REPLACE "^editor/(.*_day)$" "\\1" title ${path})
        add_test(NAME ${title} COMMAND ${ARG_LAUNCHER} $<TARGET_FILE:${program}> ${path})
        set_property(GLOBAL APPEND PROPERTY TESTS_OF_${program} ${title})
    endforeach()
endfunction()

file(GLOB fuzz_targets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} fuzz/*_fuzz.cpp)
populace_test_program(engine_tests tests
    TESTS layers engine/*/* plugins/*/*
    SOURCES ${fuzz_targets} fuzz/fuzz_replay_test.cpp fuzz/harness.cpp
        ../plugins/minds/feed_forward_net.cpp ../plugins/minds/search.cpp
    USES audio bake scenario levels
    LIBRARIES test_server PkgConfig::sndfile ZLIB::ZLIB)
target_include_directories(engine_tests PRIVATE ../plugins/minds)
add_dependencies(engine_tests populace populace-server)

# Without libFuzzer, each fuzz target is fed the files under inputs/, earlier findings among them.
list(TRANSFORM fuzz_targets REPLACE "^fuzz/(.*)_fuzz.cpp$" "\\1")
foreach(name IN LISTS fuzz_targets)
    add_test(NAME fuzz/${name} COMMAND engine_tests fuzz/fuzz_replay
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/inputs/${name})
endforeach()

# A program of its own, since it replaces sim/parallel.cpp.
populace_test_program(threads_test tests
    TESTS threads SOURCES support/plain_threads.cpp LIBRARIES TBB::tbb)
add_dependencies(threads_test fish forces minds roles)

add_test(NAME projects COMMAND populace test --takes failed-takes ${PROJECT_SOURCE_DIR}/projects)

if(POPULACE_EDITOR)
    find_package(Qt6 REQUIRED COMPONENTS LinguistTools Widgets)
    populace_precompiled_headers(window_tests
        HEADERS ${POPULACE_QT_HEADERS} <QTemporaryDir> <QTest> LIBRARIES Qt6::Test Qt6::Widgets)

    # Windows always open on a display of their own, so that the user's mouse cannot disturb them.
    set(on_own_display env -u WAYLAND_DISPLAY QT_QPA_PLATFORM=xcb QT_QPA_PLATFORMTHEME=
        xvfb-run --auto-servernum "--server-args=-screen 0 1600x1000x24")
    populace_test_program(editor_tests window_tests
        TESTS installed editor/* editor/*/* translations/*
        SOURCES support/window.cpp
        USES shell player
        LIBRARIES test_server
        LAUNCHER ${on_own_display})
    add_dependencies(editor_tests product translations)
    target_compile_definitions(editor_tests PRIVATE CMAKE="${CMAKE_COMMAND}"
        LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

    add_test(NAME editor/languages/de
        COMMAND ${on_own_display} $<TARGET_FILE:editor_tests> editor/languages)
    set_tests_properties(editor/languages PROPERTIES ENVIRONMENT LANGUAGE=ja)
    set_tests_properties(editor/languages/de PROPERTIES ENVIRONMENT LANGUAGE=de)

    add_test(NAME editor/pointer/pointer_lock/wayland
        COMMAND ${on_own_display} ${CMAKE_CURRENT_SOURCE_DIR}/support/on-wayland
            $<TARGET_FILE:editor_tests> editor/pointer/pointer_lock)
    set_tests_properties(editor/pointer/pointer_lock/wayland PROPERTIES RESOURCE_LOCK display)

    # Software rendering takes every core, and two xvfb-run at once may pick one display.
    get_property(tests GLOBAL PROPERTY TESTS_OF_editor_tests)
    set_tests_properties(${tests} editor/languages/de PROPERTIES RESOURCE_LOCK display)
    list(FILTER tests INCLUDE REGEX "^editor/[^/]*$|_day$")
    set_tests_properties(${tests} editor/languages/de PROPERTIES RUN_SERIAL ON)
endif()

if(POPULACE_BENCHMARKS)
    add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()
