#pragma once

#include "sim/traffic/walkers.h"

namespace populace {

/// A walker looks this far ahead for a way round, and sets off again when nobody rests this near.
constexpr float skirtingGap = 0.9F;

/// Answers where those who are at rest stand, and how to get round them.
class RestingCrowd {
public:
    RestingCrowd(const State& state, const Crowd& crowd, const Intents& intents)
        : state_(state), crowd_(crowd), intents_(intents) {}

    std::vector<Inhabitant> restingWithin(const Vec3& goal, float distance) const;
    /// Whether a step in a direction meets nobody who rests, and no wall.
    bool isOpen(Inhabitant agent, std::span<const Inhabitant> near, Vec2 toward) const;
    /// A step toward an emptier side of the gathering, if there is one and it can get there.
    std::optional<Vec2> stepRound(Inhabitant agent, std::span<const Inhabitant> near) const;

private:
    /// Which way round the gathering there is room well nearer to the goal: 1 or -1 for the sign of
    /// the turn from facing it, and 0 if there is none.
    float sideWithRoom(Inhabitant agent) const;

    const State& state_;
    const Crowd& crowd_;
    const Intents& intents_;
};

} // namespace populace
