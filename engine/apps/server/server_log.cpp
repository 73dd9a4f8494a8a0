#include "apps/server/server_log.h"

#include <fmt/chrono.h>

#include <fstream>

namespace populace {

void writeLog(const std::filesystem::path& data, const std::string& line) {
    constexpr std::uintmax_t maxLogBytes = std::uintmax_t{8} << 20U;
    const std::string dated =
        fmt::format("{:%Y-%m-%dT%H:%M:%SZ} {}\n", fmt::gmtime(std::time(nullptr)), line);
    std::fputs(dated.c_str(), stderr);
    const std::filesystem::path file = data / "server.log";
    std::error_code absent;
    if (std::filesystem::file_size(file, absent) > maxLogBytes && !absent) {
        std::filesystem::rename(file, data / "server.log.1", absent);
    }
    std::ofstream(file, std::ios::app) << dated;
}

} // namespace populace
