#pragma once

#include "core/progress_bar.h"
#include "core/result.h"
#include "sdk/plugins.h"

#include <nlohmann/json_fwd.hpp>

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

} // namespace populace::cli
