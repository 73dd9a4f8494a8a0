// A Script can tamper with what it passes here, so every index and length is checked.

#include "formats/vrml/execution/host.h"

#include "core/encoding.h"
#include "core/language.h"
#include "core/text.h"
#include "formats/vrml/execution/vertex_transform.h"
#include "formats/vrml/import_limits.h"

#include <duktape.h>

#include <array>

namespace populace::vrml {
namespace {

Host& hostOf(duk_context* context) {
    return *static_cast<Host*>(JsEngine::ownerOf(context));
}

/// Throws an error into the Script, and so never returns.
void raise(duk_context* context, const std::string& message) {
    duk_push_error_object_raw(context, DUK_ERR_ERROR, nullptr, 0, "%s", message.c_str());
    duk_throw_raw(context);
}

NodeId nodeAt(duk_context* context, duk_idx_t at) {
    const duk_uint_t node = duk_require_uint(context, at);
    if (node >= hostOf(context).scene.nodes.size()) {
        raise(context, say("there is no such node"));
    }
    return node;
}

Port portAt(duk_context* context, duk_idx_t at) {
    const Port port{nodeAt(context, at), duk_require_uint(context, at + 1)};
    if (port.field >= hostOf(context).scene.nodes[port.node].fields.size()) {
        raise(context, say("there is no such field"));
    }
    return port;
}

std::string textAt(duk_context* context, duk_idx_t at) {
    const std::string text = duk_to_string(context, at);
    return isUtf8(text) ? text : "?";
}

void pushParts(duk_context* context, const Value& value) {
    duk_push_array(context);
    duk_uarridx_t index = 0;
    for (const double number : value.numbers) {
        duk_push_number(context, number);
        duk_put_prop_index(context, -2, index++);
    }
    for (const std::string& text : value.texts) {
        duk_push_lstring(context, text.data(), text.size());
        duk_put_prop_index(context, -2, index++);
    }
    for (const NodeId node : value.nodes) {
        duk_push_uint(context, node);
        duk_put_prop_index(context, -2, index++);
    }
}

SharedValue valueAt(duk_context* context, duk_idx_t at, FieldType type) {
    Host& host = hostOf(context);
    Value value{type};
    value.source = host.scene.nodes[host.script]["url"].source;
    std::size_t bytes = sizeof value + sizeof(Event);
    const std::size_t parts = type.many || type.baseType == BaseType::Image
                                  ? duk_get_length(context, at) / type.width() * type.width()
                                  : type.width();
    for (std::size_t part = 0; part < parts; ++part) {
        duk_get_prop_index(context, at, static_cast<duk_uarridx_t>(part));
        bytes += sizeof(double);
        if (type.baseType == BaseType::String) {
            bytes += sizeof(std::string) + value.texts.emplace_back(textAt(context, -1)).size();
        } else if (type.baseType != BaseType::Node) {
            value.numbers.push_back(sanitised(duk_to_number(context, -1), type.baseType));
        } else if (duk_get_number(context, -1) >= 0) {
            value.nodes.push_back(nodeAt(context, -1));
        }
        duk_pop(context);
        if (*host.held + bytes > maxScriptBytes) {
            raise(context,
                  say("its events take over the limit of {} MB", maxScriptBytes / megabyte));
        }
    }
    *host.held += bytes;
    return {new Value(std::move(value)), [held = host.held, bytes](const Value* old) {
                *held -= bytes;
                delete old;
            }};
}

/// JavaScript: find(node, name) returns [field, type], or nothing.
duk_ret_t find(duk_context* context) {
    const Host& host = hostOf(context);
    const Node& node = host.scene.nodes[nodeAt(context, 0)];
    const std::string name = textAt(context, 1);
    const auto field = node.find(name);
    if (!field) {
        if (node.origin != Origin::Unknown) {
            host.runtime.loader.report().noteUnsupported(
                say("the field {} of {}", inQuotes(name), inQuotes(node.type)));
        }
        return 0;
    }
    duk_push_array(context);
    duk_push_uint(context, *field);
    duk_put_prop_index(context, -2, 0);
    duk_push_string(context, node.fields[*field].value->type.name().c_str());
    duk_put_prop_index(context, -2, 1);
    return 1;
}

/// JavaScript: read(node, field) returns the field's parts.
duk_ret_t readField(duk_context* context) {
    pushParts(context, *hostOf(context).scene[portAt(context, 0)].value);
    return 1;
}

/// JavaScript: send(node, field, parts) sends an event.
duk_ret_t send(duk_context* context) {
    Host& host = hostOf(context);
    const Port port = portAt(context, 0);
    SharedValue value = valueAt(context, 2, host.scene[port].value->type);
    host.sent.push_back({port, std::move(value)});
    return 0;
}

/// JavaScript: create(text) parses VRML, and returns the ids of its nodes.
duk_ret_t create(duk_context* context) {
    Host& host = hostOf(context);
    const std::size_t before = host.scene.nodes.size();
    Value made;
    try {
        made.nodes = host.runtime.loader.add(
            textAt(context, 0), host.scene.nodes[host.script]["url"].source, host.scene);
    } catch (const ImportError& importError) {
        raise(context, say("in the VRML that it made, {}", importError.cause.message));
    }
    // Another run may have given these ids to other nodes.
    for (std::size_t node = before; node < host.scene.nodes.size(); ++node) {
        host.scene.nodes[node].revision = ++host.runtime.revisions;
    }
    pushParts(context, made);
    return 1;
}

/// JavaScript: route(node, field, node, field, connect) adds or removes a ROUTE.
duk_ret_t route(duk_context* context) {
    Scene& scene = hostOf(context).scene;
    const Port from = portAt(context, 0);
    const Port to = portAt(context, 2);
    if (duk_to_boolean(context, 4) == 0) {
        std::erase(scene[from].routes, to);
    } else if (scene[from].value->type == scene[to].value->type) {
        scene.connect(from, to);
    }
    return 0;
}

Value numbersAt(duk_context* context, duk_idx_t at) {
    const std::size_t count = duk_get_length(context, at);
    if (count * sizeof(double) > maxScriptBytes) {
        raise(context, say("it took over the limit of {} MB", maxScriptBytes / megabyte));
    }
    Value value;
    value.numbers.reserve(count);
    for (duk_uarridx_t index = 0; index < count; ++index) {
        duk_get_prop_index(context, at, index);
        value.numbers.push_back(duk_get_number_default(context, -1, 0));
        duk_pop(context);
    }
    return value;
}

/// JavaScript: transformVertices(result, ...) takes the parts of each list of a `VertexTransform`.
duk_ret_t transformVertices(duk_context* context) {
    Value result = numbersAt(context, 0);
    VertexTransform{numbersAt(context, 1), numbersAt(context, 2), numbersAt(context, 3),
                    numbersAt(context, 4), numbersAt(context, 5), numbersAt(context, 6),
                    numbersAt(context, 7)}
        .apply(result.numbers);
    for (duk_uarridx_t index = 0; index < result.numbers.size(); ++index) {
        duk_push_number(context, result.numbers[index]);
        duk_put_prop_index(context, 0, index);
    }
    return 0;
}

/// JavaScript: lack(name) reports an unsupported interface.
duk_ret_t noteUnsupportedInterface(duk_context* context) {
    hostOf(context).runtime.loader.report().noteUnsupported(
        say("the interface {}", inQuotes(textAt(context, 0))));
    return 0;
}

} // namespace

void pushHostObject(JsEngine::Context context) {
    constexpr std::array<duk_function_list_entry, 8> functions{
        {{"find", find, 2},
         {"read", readField, 2},
         {"send", send, 3},
         {"create", create, 1},
         {"route", route, 5},
         {"transformVertices", transformVertices, 8},
         {"lack", noteUnsupportedInterface, 1},
         {}}};
    duk_push_object(context);
    duk_put_function_list(context, -1, functions.data());
}

} // namespace populace::vrml
