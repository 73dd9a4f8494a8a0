#pragma once

#include <cmath>
#include <cstdint>

namespace populace {

using Tick = std::int32_t;

constexpr Tick ticksPerSecond = 30;
constexpr float tickSeconds = 1.F / ticksPerSecond;

constexpr double secondsAt(Tick tick) {
    return static_cast<double>(tick) / ticksPerSecond;
}

/// The nearest whole number of ticks.
inline Tick ticksIn(double seconds) {
    return static_cast<Tick>(std::lround(seconds * ticksPerSecond));
}

} // namespace populace
