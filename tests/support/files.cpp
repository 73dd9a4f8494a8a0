#include "support/files.h"

#include "core/file.h"

#include <QTest>
#include <fmt/core.h>

#include <fstream>

namespace populace::test {

std::filesystem::path Scratch::path(const std::filesystem::path& name) const {
    return std::filesystem::path(folder_.path().toStdString()) / name;
}

std::filesystem::path Scratch::write(const std::filesystem::path& name,
                                     std::string_view bytes) const {
    std::filesystem::create_directories(path(name).parent_path());
    std::ofstream(path(name), std::ios::binary) << bytes;
    return path(name);
}

std::string contents(const std::filesystem::path& file) {
    const auto bytes = readFile(file);
    if (!bytes) {
        qFatal("%s", toText(bytes.diagnostics()).c_str());
    }
    return *bytes;
}

std::filesystem::path sourceFile(std::string_view name) {
    return std::filesystem::path(POPULACE_SOURCE) / name;
}

std::filesystem::path testModel(std::string_view name) {
    return std::filesystem::path("/usr/share/assimp/models") / name;
}

std::string lackOf(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos
               ? ""
               : fmt::format("\"{}\" is not in: {}", part, text);
}

bool reportFault(const std::string& fault, const char* statement, const char* file, int line) {
    return QTest::qVerify(fault.empty(), statement, fault.c_str(), file, line);
}

} // namespace populace::test
