#include "core/colour.h"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

namespace populace {

Colour mix(Colour from, Colour to, float fraction) {
    const auto channel = [&](std::uint8_t Colour::* which) {
        return static_cast<std::uint8_t>(std::lround(std::lerp(from.*which, to.*which, fraction)));
    };
    return {channel(&Colour::red), channel(&Colour::green), channel(&Colour::blue)};
}

Colour multiplied(Colour a, Colour b) {
    const auto times = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
    return {times(a.red, b.red), times(a.green, b.green), times(a.blue, b.blue)};
}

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
