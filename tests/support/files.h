#pragma once

#include "core/result.h"

#include <QTemporaryDir>

#include <filesystem>
#include <string>
#include <string_view>

namespace populace::test {

/// A temporary folder that is deleted when the test ends.
class Scratch {
public:
    std::filesystem::path path(const std::filesystem::path& name = {}) const;
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

private:
    QTemporaryDir folder_;
};

std::string contents(const std::filesystem::path& file);
std::filesystem::path sourceFile(std::string_view name);
/// A real file from Debian's assimp-testmodels, such as "BVH/01_01.bvh".
std::filesystem::path testModel(std::string_view name);

/// Its diagnostics if it failed, and otherwise nothing.
template <class T>
std::string faultOf(const Result<T>& result) {
    return result ? "" : "failed: " + toText(result.diagnostics());
}

/// An error message if the text lacks the part, and otherwise an empty string.
std::string lackOf(std::string_view text, std::string_view part);

bool reportFault(const std::string& fault, const char* statement, const char* file, int line);

} // namespace populace::test

// Unlike a QVERIFY2 that names its subject in both arguments, these evaluate it once.
#define VERIFY_NO_FAULT(fault, statement)                                                          \
    do {                                                                                           \
        if (!populace::test::reportFault(fault, statement, __FILE__, __LINE__)) {                  \
            return;                                                                                \
        }                                                                                          \
    } while (false)
#define VERIFY_OK(result) VERIFY_NO_FAULT(populace::test::faultOf(result), #result)
#define VERIFY_HOLDS(text, part) VERIFY_NO_FAULT(populace::test::lackOf(text, part), #text)
