#pragma once

#include "core/result.h"

#include <QTemporaryDir>

#include <filesystem>
#include <string>
#include <string_view>

namespace populace::test {

/// A folder that goes when the test ends.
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

} // namespace populace::test

#define VERIFY_OK(result) QVERIFY2(result, populace::toText((result).diagnostics()).c_str())
#define VERIFY_HOLDS(text, part)                                                                   \
    QVERIFY2(std::string(text).find(part) != std::string::npos, std::string(text).c_str())
