#include "core/progress_bar.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>
#include <utility>

namespace populace {

ProgressBar::ProgressBar(bool asLines)
    : asLines_(asLines), onTerminal_(isatty(STDERR_FILENO) != 0) {}

ProgressBar::~ProgressBar() {
    clear();
}

void ProgressBar::show(std::string_view doing, double share) {
    constexpr int width = 24;
    if (!(onTerminal_ || asLines_) || (shown_ && std::chrono::steady_clock::now() < due_)) {
        return;
    }
    due_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
    shown_ = true;
    const std::string bar(static_cast<std::size_t>(share * width), '#');
    const std::string line =
        asLines_ ? fmt::format("progress: {:.0f}%\n", 100 * share)
                 : fmt::format("\r\x1b[K[{:<{}}] {:3.0f}% {}", bar, width, 100 * share, doing);
    std::fputs(line.c_str(), stderr);
}

void ProgressBar::clear() {
    if (std::exchange(shown_, false) && !asLines_) {
        std::fputs("\r\x1b[K", stderr);
    }
}

} // namespace populace
