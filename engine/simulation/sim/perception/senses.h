#pragma once

#include "sim/state.h"

// Perception between two inhabitants. Feelings, roles and Why all use these tests.

namespace populace {

struct SightTest {
    float distance = 0;
    bool inRange = false;
    bool inCone = false; ///< For a watcher that has eyes: whether they have lately picked it out.
    const std::string* occluder = nullptr; ///< Tested only when in range and in the cone.

    explicit operator bool() const { return inRange && inCone && occluder == nullptr; }
};

SightTest testSight(const State& state, Inhabitant watcher, Inhabitant target);

/// Eye height as a fraction of stature.
constexpr float eyeLevel = 0.93F;

inline Vec3 eyePosition(const State& state, Inhabitant one) {
    return state.kinematics[one].position + Vec3(0, eyeLevel * state.bodyLimits[one].stature, 0);
}

/// Slower than this, a body stands.
constexpr float standingSpeed = 0.1F;

// Steps are heard from the first speed on, and are at their loudest from the second.
constexpr float silentSpeed = 0.02F;
constexpr float runningSpeed = 3;
constexpr float gestureLoudness = 0.3F;
/// An emitter sounds from this far above its position, which may be on a floor.
constexpr float emitterLift = 0.2F;

inline float loudnessOf(const Kinematics& body, float speed) {
    const bool gestures = body.action == Action::Gesture || body.action == Action::Perform;
    return (speed < silentSpeed ? 0 : std::min(speed / runningSpeed, 1.F)) +
           (gestures ? gestureLoudness : 0);
}

/// How loudly the listener hears the source, or zero if not at all.
float heardIntensity(const State& state, Inhabitant listener, Inhabitant source);

bool isSounding(const Emitter& emitter, Tick tick);

} // namespace populace
