#pragma once

#include "core/result.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace populace {

constexpr std::size_t maxFileSize = std::size_t{512} << 20U;

Result<std::string> readFile(const std::filesystem::path& file);

/// Replaces the file atomically: after a failure or a crash, the old one is still intact. Its
/// permissions and, as far as the system allows, its owner stay.
Status writeFile(const std::filesystem::path& file, std::string_view bytes);

/// The same, after making any folders that it needs.
Status writeFileWithFolders(const std::filesystem::path& file, std::string_view bytes);

/// The folder of the running program.
std::filesystem::path programFolder();

} // namespace populace
