#pragma once

#include "core/maths.h"
#include "core/random.h"

// Frame-rate independent smoothing.

namespace populace {

/// Exponential smoothing: the fraction of a gap that closes in this time, at `rate` per second.
inline float smoothingFactor(float rate, float seconds) {
    return 1 - std::exp(-rate * seconds);
}

/// Value noise from -1 to 1, which changes direction about once for each unit of `time`.
inline float smoothNoise(Random random, double time) {
    const double knot = std::floor(time);
    const auto index = static_cast<std::uint64_t>(static_cast<std::int64_t>(knot));
    return glm::mix(random[index].between(-1, 1), random[index + 1].between(-1, 1),
                    glm::smoothstep(0.F, 1.F, static_cast<float>(time - knot)));
}

/// A mass on a damped spring.
template <class Vector>
struct Spring {
    Vector value{0};
    Vector rate{0};

    /// `frequency` is in radians a second. A `damping` of 1 is critical damping.
    void follow(const Vector& target, float frequency, float damping, float seconds) {
        const int steps = static_cast<int>(seconds * frequency * 4) + 1;
        const float step = seconds / static_cast<float>(steps);
        for (int i = 0; i < steps; ++i) {
            rate += ((target - value) * frequency - rate * (2 * damping)) * (frequency * step);
            value += rate * step;
        }
    }
};

} // namespace populace
