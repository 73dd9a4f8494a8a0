#include "support/runner.h"

#include <QTest>

#include <fmt/core.h>

#include <map>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

namespace populace::test {
namespace {

std::map<std::string_view, std::pair<ApplicationFactory, TestFactory>>& registeredTests() {
    static std::map<std::string_view, std::pair<ApplicationFactory, TestFactory>> tests;
    return tests;
}

} // namespace

std::unique_ptr<QCoreApplication> makeConsoleApplication(int& argc, char** argv) {
    return std::make_unique<QCoreApplication>(argc, argv);
}

bool registerTest(std::string_view source, ApplicationFactory application, TestFactory test) {
    constexpr std::string_view folder = "tests/";
    source.remove_prefix(source.rfind(folder) + folder.size());
    return registeredTests()
        .try_emplace(source.substr(0, source.rfind('_')), application, test)
        .second;
}

} // namespace populace::test

int main(int argc, char** argv) {
    const auto& tests = populace::test::registeredTests();
    const auto found = tests.find(argc > 1 ? argv[1] : "");
    if (found == tests.end()) {
        fmt::print(stderr, "usage: {} TEST [QT TEST'S ARGUMENTS...]\ntests:\n", argv[0]);
        for (const auto& [name, factories] : tests) {
            fmt::print(stderr, "  {}\n", name);
        }
        return 2;
    }
    // Qt sees the command line without the test's name.
    argv[1] = argv[0];
    --argc;
    ++argv;
    const auto& [makeApplication, makeTest] = found->second;
    auto application = makeApplication(argc, argv);
    const int status = QTest::qExec(makeTest().get(), argc, argv);
    application.reset();
#ifdef __SANITIZE_ADDRESS__
    // Look for leaks now, in place of at exit. Qt's threads are detached, and one that is still
    // ending when Qt's static destructors run, such as Qt Test's watchdog, never frees its data.
    __lsan_do_leak_check();
#endif
    return status;
}
