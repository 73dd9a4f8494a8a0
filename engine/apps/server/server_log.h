#pragma once

#include <filesystem>
#include <string>

namespace populace {

/// Writes a timestamped line to stderr, and to `server.log` in the data folder. Past 8 MB, that
/// file is rotated to `server.log.1`.
void writeLog(const std::filesystem::path& data, const std::string& line);

} // namespace populace
