#pragma once

#include "core/language.h"

#include <cmath>
#include <cstdint>
#include <variant>
#include <vector>

// Messages that may cross the network. A server speaks English, so it sends each message's id and
// arguments along with the text, and the client says it again in its own language.

namespace populace {

struct MessageId {
    using Argument = std::variant<std::string, std::int64_t, float, double>;

    std::string english; ///< The wording before it is filled in, which is the catalogue's key.
    std::vector<Argument> arguments;
};

/// A message in this program's language, and what it was made from.
struct Phrase {
    std::string text;
    MessageId id;
};

namespace detail {

template <class T>
MessageId::Argument messageArgument(const T& value) {
    if constexpr (std::is_integral_v<T> && sizeof(T) > 1) {
        return static_cast<std::int64_t>(value);
    } else if constexpr (std::is_floating_point_v<T>) {
        if (std::abs(value) < 1e9F) { // A reader refuses numbers that are absurd or not finite.
            return value;
        }
        return fmt::format("{}", value);
    } else {
        return fmt::format("{}", value);
    }
}

} // namespace detail

/// As `say`, but it keeps the id and the arguments.
template <class... Details>
Phrase phrase(fmt::format_string<const Details&...> english, const Details&... details) {
    const fmt::string_view wording = english;
    return {say(english, details...),
            {{wording.data(), wording.size()}, {detail::messageArgument(details)...}}};
}

/// The message in this program's language. None if the catalogue lacks it, or the arguments do not
/// fit it.
std::optional<std::string> translateById(const MessageId& id);

} // namespace populace
