#include "apps/cli/console.h"

#include "retarget/clip_meter.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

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

} // namespace populace::cli
