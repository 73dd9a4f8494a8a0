#pragma once

#include <filesystem>
#include <string>

namespace populace {

/// Writes a line with the time to standard error, and to `server.log` in the data folder. Past
/// 8 MB, that becomes `server.log.1`.
void writeLog(const std::filesystem::path& data, const std::string& line);

} // namespace populace
