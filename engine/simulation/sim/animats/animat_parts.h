#pragma once

#include "sdk/animat.h"
#include "sim/perception/senses.h"

#include <bit>

namespace populace {

/// What the author gave one animat. Any of its three parts may be null.
struct AnimatParts {
    std::shared_ptr<const Motor> motor;
    std::shared_ptr<const Eyes> eyes;
    std::shared_ptr<const Drives> drives;
    std::array<std::string, 3> kinds; ///< Of those three. Memory survives an edit that keeps them.

    std::vector<SearchImage> images;
    // Indices of species, with those that extend them.
    std::vector<std::int32_t> prey;
    std::vector<std::int32_t> predators;
    bool takesFood = false;
};

inline Attention attentionOf(const AnimatStatus& status) {
    return std::bit_cast<Attention>(status.attention);
}

inline Vec3 centreOf(const State& state, Inhabitant one) {
    return state.kinematics[one].position + Vec3(0, state.bodyLimits[one].stature / 2, 0);
}

/// Its largest dimension. A swimmer is as long as the stock fish is drawn.
inline float lengthOf(const State& state, Inhabitant one) {
    constexpr float swimmerLength = 1.35F;
    return state.bodyLimits[one].stature *
           (state.identities[one].travel == Locomotion::Swim ? swimmerLength : 1);
}

/// Where its eyes and its mouth are.
inline Vec3 headOf(const State& state, Inhabitant one) {
    const Kinematics& body = state.kinematics[one];
    const float stature = state.bodyLimits[one].stature;
    return state.identities[one].travel == Locomotion::Walk
               ? body.position + Vec3(0, eyeLevel * stature, 0)
               : centreOf(state, one) + body.look * (0.35F * stature);
}

inline AnimatBody animatBodyOf(const State& state, Inhabitant agent) {
    const Kinematics& body = state.kinematics[agent];
    return {centreOf(state, agent),         body.velocity,         body.heading,
            lengthOf(state, agent),         secondsAt(state.tick), tickSeconds,
            state.randomOf(agent)["animat"]};
}

} // namespace populace
