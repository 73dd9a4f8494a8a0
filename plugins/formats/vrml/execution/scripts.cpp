#include "formats/vrml/execution/scripts.h"

#include "core/language.h"
#include "core/text.h"
#include "formats/vrml/import_limits.h"

#include <duktape.h>
#include <fmt/core.h>

#include <utility>

namespace populace::vrml {
namespace {

constexpr std::string_view prelude =
#include <prelude.inc>
    ;

/// `url`, `directOutput` and `mustEvaluate` come first, and are not variables of the Script.
constexpr std::uint32_t firstOwnField = 3;

/// Pushes one of the functions that browser.js returns.
void pushEntry(duk_context* context, const char* name) {
    duk_push_heap_stash(context);
    if (duk_get_prop_string(context, -1, "entries") == 0) {
        duk_pop(context);
        const std::string text =
            fmt::format("(function (host) {{delete this.Duktape; {}}})", prelude);
        duk_eval_string(context, text.c_str());
        pushHostObject(context);
        duk_call(context, 1);
        duk_dup_top(context);
        duk_put_prop_string(context, -3, "entries");
    }
    duk_get_prop_string(context, -1, name);
}

/// A Script's undeclared variables go to the globals of whichever thread calls it, so each Script
/// is called on its own. The function and its arguments are on top of `context`.
void callOn(duk_context* own, duk_context* context, duk_idx_t arguments) {
    duk_xmove_top(own, context, arguments + 1);
    const bool done = duk_pcall(own, arguments) == DUK_EXEC_SUCCESS;
    duk_xmove_top(context, own, 1);
    if (!done) {
        duk_throw_raw(context);
    }
}

void declareFields(duk_context* context, NodeId id, const Node& script) {
    for (std::uint32_t index = firstOwnField; index < script.fields.size(); ++index) {
        if (const Field& field = script.fields[index]; field.access != Access::In) {
            const duk_idx_t top = duk_get_top(context);
            pushEntry(context, "declare");
            duk_push_uint(context, id);
            duk_push_uint(context, index);
            duk_push_string(context, field.name.c_str());
            duk_push_string(context, field.value->type.name().c_str());
            duk_push_boolean(context, field.access != Access::Private ? 1 : 0);
            duk_call(context, 5);
            duk_set_top(context, top);
        }
    }
}

} // namespace

void Scripts::load(NodeId script, double now) {
    const Node& node = host_.scene.nodes[script];
    const auto source = mayRun(script) ? sourceOf(node) : std::nullopt;
    const auto compile = [&](duk_context* context) {
        // Each has globals of its own, since few Scripts declare their variables.
        duk_push_heap_stash(context);
        duk_push_thread_new_globalenv(context);
        duk_context* own = duk_get_context(context, -1);
        duk_put_prop_index(context, -2, script);
        pushEntry(context, "adopt");
        duk_push_uint(context, script);
        duk_push_global_object(own);
        duk_xmove_top(context, own, 1);
        duk_call(context, 2);
        declareFields(context, script, node);
        const bool compiled = duk_pcompile_lstring(own, 0, source->data(), source->size()) == 0;
        duk_xmove_top(context, own, 1);
        if (!compiled) {
            duk_throw_raw(context);
        }
        threads_[script] = own;
        callOn(own, context, 0);
        pushEntry(context, "emulateOldBrowsers");
        duk_push_uint(context, script);
        duk_push_lstring(context, source->data(), source->size());
        duk_call(context, 2);
    };
    if (source) {
        attempt(script, now, compile);
    }
}

std::vector<Event> Scripts::call(NodeId script, const std::string& function, double now) {
    return invoke(script, function, now, std::nullopt);
}

std::vector<Event> Scripts::receive(Port port, double now) {
    return invoke(port.node, host_.scene[port].name, now, port);
}

std::optional<std::string> Scripts::sourceOf(const Node& script) {
    Loader& loader = host_.runtime.loader;
    const Value& addresses = script["url"];
    for (const std::string& address : addresses.texts) {
        const std::size_t colon = address.find(':');
        const std::string scheme = lowerCase(trimmed(std::string_view(address).substr(0, colon)));
        if (scheme == "javascript" || scheme == "vrmlscript" || scheme == "ecmascript") {
            return address.substr(colon + 1);
        }
        if (scheme == "javabc" || lowerCase(address).ends_with(".class")) {
            continue;
        }
        if (const auto file = loader.files().find(address, addresses.source)) {
            if (Result<std::string> text = loader.files().text(*file)) {
                return *std::move(text);
            }
        }
    }
    if (!addresses.texts.empty()) {
        loader.report().warn(say("the Script {} does not run, as only JavaScript in or "
                                 "beside this file can",
                                 inQuotes(addresses.text())),
                             script.mark);
    }
    return std::nullopt;
}

bool Scripts::mayRun(NodeId script) const {
    return host_.runtime.stops < maxRunawayScripts && !host_.runtime.runaways.contains(script);
}

void Scripts::attempt(NodeId script, double now,
                      const std::function<void(JsEngine::Context)>& work) {
    if (!heap_) {
        heap_.emplace(&host_);
    }
    host_.script = script;
    const Status done = heap_->runProtected(now, work);
    if (done) {
        return;
    }
    if (heap_->hitLimit()) {
        host_.runtime.runaways.insert(script);
        ++host_.runtime.stops;
        host_.sent.clear();
    }
    const Node& node = host_.scene.nodes[script];
    const std::string who =
        node.name.empty() ? say("a Script") : say("the Script {}", inQuotes(node.name));
    const std::string& why = done.diagnostics().front().message;
    host_.runtime.loader.report().warn(heap_->hitLimit() ? say("{} was stopped: {}", who, why)
                                                         : say("{} failed: {}", who, why),
                                       node.mark);
}

std::vector<Event> Scripts::invoke(NodeId script, const std::string& function, double now,
                                   std::optional<Port> event) {
    if (!threads_.contains(script) || !mayRun(script)) {
        return {};
    }
    attempt(script, now, [&](duk_context* context) {
        pushEntry(context, "call");
        duk_push_uint(context, script);
        duk_push_string(context, function.c_str());
        duk_push_number(context, now);
        if (event) {
            duk_push_uint(context, event->field);
            duk_push_string(context, host_.scene[*event].value->type.name().c_str());
        }
        callOn(threads_.at(script), context, event ? 5 : 3);
    });
    return std::exchange(host_.sent, {});
}

} // namespace populace::vrml
