#include "core/phrase.h"

#include "core/overloaded.h"

#include <fmt/args.h>
#include <fmt/format.h>

namespace populace {

std::optional<std::string> translateById(const MessageId& id) {
    // The id comes from a peer, so only a wording from our own catalogue is ever used as a format.
    if (translated(id.english) == id.english) {
        return std::nullopt;
    }
    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    for (const MessageId::Argument& argument : id.arguments) {
        // An argument may itself be a text of the catalogue.
        std::visit(
            Overloaded{[&](const std::string& text) { arguments.push_back(translated(text)); },
                       [&](auto number) { arguments.push_back(number); }},
            argument);
    }
    try {
        return detail::formatTranslated(id.english, {}, 1, arguments);
    } catch (const fmt::format_error&) {
        return std::nullopt;
    }
}

} // namespace populace
