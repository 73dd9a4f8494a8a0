#include "support/files.h"

#include "core/file.h"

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

} // namespace populace::test
