#include "core/colour.h"

#include <fmt/core.h>

#include <charconv>

namespace populace {

std::optional<Colour> parseColour(std::string_view text) {
    if (text.size() != 7 || text.front() != '#') {
        return std::nullopt;
    }
    std::uint32_t hex = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data() + 1, end, hex, 16).ptr != end) {
        return std::nullopt;
    }
    return rgb(hex);
}

std::string toText(Colour colour) {
    return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

} // namespace populace
