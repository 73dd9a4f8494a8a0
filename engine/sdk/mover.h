#pragma once

#include "core/maths.h"

#include <glm/ext/quaternion_float.hpp>

#include <cstdint>

// The dynamic state of one entity among force fields. The engine owns these, and hashes them as
// bytes, so they must have no padding.

namespace populace {

struct PhysicsState {
    Vec3 position{0}; ///< The position of its centre.
    Vec3 velocity{0};
    Vec3 previousVelocity{0}; ///< One step ago. Impacts use it.
    Vec3 angularVelocity{0};  ///< In radians a second.
    glm::quat rotation{1, 0, 0, 0};
    Vec3 intentAcceleration{0}; ///< Of a prop, in this tick.
    Vec3 drift{0};              ///< What outside pushes add to an inhabitant's own velocity.
    Vec2 lean{0};               ///< An inhabitant's lean against those pushes, in radians.
    float posture = 1;          ///< From 0, seated, to 1.
    // Each has a bit for each of its groups of fields.
    std::uint32_t switchedOn = 0;
    std::uint32_t done = 0;
    std::uint16_t kicks = 0;
    std::uint16_t absent = 0;
};

/// The first time that one field had to be clamped.
struct ClampRecord {
    enum class Cause : std::uint8_t { NotANumber, Infinite, TooStrong };

    std::uint32_t thing = 0;
    std::uint16_t field = 0;
    Cause cause = Cause::NotANumber;
    std::uint8_t unused = 0;
    float seconds = 0;
};

} // namespace populace
