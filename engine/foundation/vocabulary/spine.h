#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace populace {

/// Where a swimming body's segments meet, as fractions of its length from the nose.
inline constexpr std::array spineStations{0.F, 0.28F, 0.48F, 0.61F, 0.73F, 1.F};
constexpr std::size_t spineSegments = spineStations.size() - 1;

/// The shape of a body that swims by muscle. It is quantized, since every figure has room for one.
struct SpinePose {
    static constexpr float stepsPerRadian = 100;

    /// How far each segment points to the left of the heading, from the head to the tail fin.
    std::array<std::int8_t, spineSegments> yaws{};
    std::int8_t fins = 0; ///< The pectoral fins' angle. It is positive when they lift the nose.
    bool isSet = false;

    static std::int8_t quantized(float angle) {
        const float steps = std::clamp(angle * stepsPerRadian, -127.F, 127.F);
        return static_cast<std::int8_t>(steps + (steps < 0 ? -0.5F : 0.5F));
    }
    static float angleOf(std::int8_t steps) { return static_cast<float>(steps) / stepsPerRadian; }
};

} // namespace populace
