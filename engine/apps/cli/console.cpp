#include "apps/cli/console.h"

#include "retarget/clip_meter.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <unistd.h>

#include <utility>

namespace populace::cli {

void report(const Diagnostics& diagnostics) {
    fmt::print(stderr, "{}", toText(diagnostics));
}

void print(const Json& object) {
    fmt::print("{}\n", object.dump(-1, ' ', false, Json::error_handler_t::replace));
}

Json messagesOf(const Diagnostics& diagnostics) {
    Json messages = Json::array();
    for (const Diagnostic& diagnostic : diagnostics) {
        messages.push_back(diagnostic.message);
    }
    return messages;
}

Plugins shippedPlugins(std::string_view family) {
    Plugins plugins(&clipMeter());
    report(plugins.loadShipped(family));
    return plugins;
}

ProgressBar::ProgressBar() : onTerminal_(isatty(STDERR_FILENO) != 0) {}

ProgressBar::~ProgressBar() {
    clear();
}

void ProgressBar::show(std::string_view doing, double share) {
    constexpr int width = 24;
    if (!onTerminal_ || (shown_ && std::chrono::steady_clock::now() < due_)) {
        return;
    }
    due_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
    shown_ = true;
    const std::string bar(static_cast<std::size_t>(share * width), '#');
    const std::string line =
        fmt::format("\r\x1b[K[{:<{}}] {:3.0f}% {}", bar, width, 100 * share, doing);
    std::fputs(line.c_str(), stderr);
}

void ProgressBar::clear() {
    if (std::exchange(shown_, false)) {
        std::fputs("\r\x1b[K", stderr);
    }
}

} // namespace populace::cli
