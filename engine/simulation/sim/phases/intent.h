#pragma once

#include "sim/state.h"

namespace populace {

/// What an agent means to do in this tick. Routine, role and feelings each may replace it.
struct Intent {
    Vec3 velocity{0};
    Vec3 goal{0};          ///< The destination, if it `seeks` or has `arrived`.
    Vec2 face{0};          ///< The direction to face while it is slow enough, or zero.
    Vec2 lookDirection{0}; ///< Zero for straight ahead.
    Action action = Action::None;
    bool seeks = false;   ///< It uses pathfinding to reach `goal`.
    bool rooted = false;  ///< It makes way for nobody.
    bool clings = false;  ///< It does not make way for its focus.
    bool insists = false; ///< It must get to the goal itself, and not just to those who rest there.
    bool arrived = false;
    bool manoeuvres = false; ///< It keeps to its line: it neither flocks nor swerves.
    bool keepsHeadway = true;
    bool queues = false; ///< It wants to go along `face`, even while it has to stand.
};

using Intents = std::vector<Intent>;

/// The intent to perform a clip. The agent moves forward if the clip's root motion is applied to
/// it.
Intent performIntent(const State& state, Inhabitant agent, Vec2 face, bool rooted);

/// Per second: the last stretch before a stop slows smoothly, and never overshoots.
constexpr float brakeEasing = 3;

/// The speed from which a body can just come to rest, gently, within a distance.
inline float brakingSpeed(const BodyLimits& bodyLimits, float distance) {
    distance = std::max(distance, 0.F);
    return std::min(std::sqrt(1.5F * bodyLimits.maxAcceleration * distance),
                    brakeEasing * distance);
}

/// An upper bound on the distance that a body needs to stop from this speed.
inline float brakingDistance(const BodyLimits& bodyLimits, float speed) {
    return speed * (speed / std::max(bodyLimits.maxAcceleration, tiny) + 1 / brakeEasing);
}

/// The offset from a walker to a goal that is well above or below it. It is level, but if the goal
/// is on another floor it is as long as the true one, so that being underneath is not arriving.
[[gnu::cold]] Vec2 offsetAcrossFloors(const State& state, Inhabitant agent, const Vec3& goal);

/// The offset to a goal. A walker's is level. A call, or a choice between whole vectors, would pass
/// it through memory, which stalls the processor and slows a whole tick by a twentieth.
[[gnu::always_inline]] inline Vec3 offsetTo(const State& state, Inhabitant agent,
                                            const Vec3& goal) {
    constexpr float nearlyOver = 5;
    const Vec3& position = state.kinematics[agent].position;
    const bool walks = state.identities[agent].travel == Locomotion::Walk;
    const float rise = goal.y - position.y;
    float x = goal.x - position.x;
    float z = goal.z - position.z;
    if (walks && std::abs(rise) > 1 && square(x) + square(z) < square(nearlyOver)) {
        const Vec2 across = offsetAcrossFloors(state, agent, goal);
        x = across.x;
        z = across.y;
    }
    return {x, walks ? 0 : rise, z};
}

/// Heads for a goal, to come to rest `margin` short of it.
[[gnu::always_inline]] inline Intent seek(const State& state, Inhabitant agent, const Vec3& goal,
                                          float speed, float margin) {
    const Vec3 offset = offsetTo(state, agent, goal);
    const float distance = glm::length(offset);
    constexpr float nearEnough = 0.01F;
    if (distance <= margin + nearEnough) {
        return {.goal = goal, .arrived = true};
    }
    const BodyLimits& bodyLimits = state.bodyLimits[agent];
    if (distance - margin < brakingDistance(bodyLimits, speed)) {
        speed = std::min(speed, brakingSpeed(bodyLimits, distance - margin));
    }
    return {.velocity = offset * (speed / distance), .goal = goal, .seeks = true};
}

} // namespace populace
