#pragma once

#include <cstdint>

namespace populace {

enum class FeelingBand : std::uint8_t { Hate, Dislike, Indifferent, Like, Love, Last = Love };

constexpr float mildFeeling = 0.2F;
constexpr float strongFeeling = 0.6F;

FeelingBand bandOf(float feeling);

} // namespace populace
