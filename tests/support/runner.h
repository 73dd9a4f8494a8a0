#pragma once

#include <QCoreApplication>

#include <memory>
#include <string_view>

// Many test classes share one program, and each run of it executes one of them:
//
//     engine_tests engine/core/core [QT TEST'S ARGUMENTS...]

namespace populace::test {

using ApplicationFactory = std::unique_ptr<QCoreApplication> (*)(int& argc, char** argv);
using TestFactory = std::unique_ptr<QObject> (*)();

std::unique_ptr<QCoreApplication> makeConsoleApplication(int& argc, char** argv);

/// The test is named after its source: tests/engine/core/core_test.cpp is engine/core/core.
bool registerTest(std::string_view source, ApplicationFactory application, TestFactory test);

} // namespace populace::test

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type
#define POPULACE_TEST_UNDER(application, Test)                                                     \
    const bool registered =                                                                        \
        populace::test::registerTest(__FILE__, application, []() -> std::unique_ptr<QObject> {     \
            return std::make_unique<Test>();                                                       \
        });
// NOLINTEND(bugprone-macro-parentheses)

/// Adds a Qt Test class to the program. Use it once in a file, inside the file's own namespace.
#define POPULACE_TEST(Test) POPULACE_TEST_UNDER(populace::test::makeConsoleApplication, Test)
