#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace populace {

/// An sRGB colour.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    auto operator<=>(const Colour&) const = default;
};

constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
            static_cast<std::uint8_t>(hex)};
}

Colour mix(Colour from, Colour to, float fraction);
Colour multiplied(Colour a, Colour b);

/// Reads `#rrggbb`.
std::optional<Colour> parseColour(std::string_view text);
std::string toText(Colour colour);

} // namespace populace
