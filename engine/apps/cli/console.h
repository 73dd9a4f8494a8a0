#pragma once

#include "core/result.h"
#include "sdk/plugins.h"

#include <nlohmann/json_fwd.hpp>

#include <chrono>

namespace populace::cli {

using Json = nlohmann::ordered_json;

void report(const Diagnostics& diagnostics);

/// Prints a result's diagnostics, and returns whether it has a value.
template <class T>
bool reportAndCheck(const Result<T>& result) {
    report(result.diagnostics());
    return static_cast<bool>(result);
}

void print(const Json& object);
/// The messages alone.
Json messagesOf(const Diagnostics& diagnostics);

/// The program's own plugins of one family, or all.
Plugins shippedPlugins(std::string_view family);

/// A progress bar on stderr. It prints nothing unless that is a terminal.
class ProgressBar {
public:
    ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(std::string_view doing, double share);
    void clear();

private:
    bool onTerminal_;
    bool shown_ = false;
    std::chrono::steady_clock::time_point due_;
};

} // namespace populace::cli
