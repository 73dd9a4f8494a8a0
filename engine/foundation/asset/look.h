#pragma once

#include <cstdint>

namespace populace {

/// How materials are drawn: in flat tones with outlines, or by physically based shading.
enum class Look : std::uint8_t { Cartoon, Realistic };

} // namespace populace
