#pragma once

#include <chrono>
#include <string_view>

namespace populace {

/// A progress bar on stderr. It prints nothing unless that is a terminal.
class ProgressBar {
public:
    /// With `asLines` it prints lines such as "progress: 42%", anywhere, for another program.
    explicit ProgressBar(bool asLines = false);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(std::string_view doing, double share);
    void clear();

private:
    bool asLines_;
    bool onTerminal_;
    bool shown_ = false;
    std::chrono::steady_clock::time_point due_;
};

} // namespace populace
