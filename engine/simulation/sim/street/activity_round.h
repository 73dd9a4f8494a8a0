#pragma once

#include "sim/street/companions.h"
#include "sim/street/errands.h"

// What the kinds of activity share, within one round of decisions.

namespace populace {

/// People learn whether there is room once they are this near.
constexpr float noticingDistance = 8;

/// One activity, and those who are on an errand to it.
struct ActivityRound {
    State& state;
    const PlacedActivity& activity;
    std::vector<Inhabitant> leaders; ///< Of groups, or alone.
    std::vector<bool>& taken;        ///< For every spot of the world.

    Errand& errand(Inhabitant agent) const { return state.street.errands[agent]; }
    bool isTaken(std::int32_t spot) const { return taken[static_cast<std::size_t>(spot)]; }
    void claim(Inhabitant agent, std::int32_t spot) const {
        errand(agent).spot = spot;
        taken[static_cast<std::size_t>(spot)] = true;
    }
    /// Gives an agent a place of its own to stand.
    void place(Inhabitant agent, const Vec3& target, float facing) const {
        errand(agent).target = target;
        errand(agent).facing = facing;
        errand(agent).placed = true;
    }
};

void setStage(State& state, Inhabitant agent, ActivityStage stage);

/// Ends the errand of a leader and its companions.
void endErrand(State& state, Inhabitant leader, ActivityOutcome outcome);

/// Whether it is at its target, or has stopped as near as others let it.
bool hasReachedTarget(const State& state, Inhabitant agent);

/// Moves one who has a place of its own between approaching it and a later stage.
void settleAtTarget(State& state, Inhabitant agent, ActivityStage stage);

// Each kind's own decisions.
void serveQueue(const ActivityRound& round);
void formCircles(const ActivityRound& round);
/// For sitting, watching and custom activities.
void assignSpots(const ActivityRound& round);

} // namespace populace
