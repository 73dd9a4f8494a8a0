#pragma once

#include "sim/crowd.h"

// Taking part in activities. Every few ticks one pass decides who begins, waits, takes which spot
// or gives up, and leaves each a target. In between, each only steers for its target.

namespace populace {

constexpr Tick errandRoundTicks = 6;

/// Makes the decisions, if they are due. Call it before the minds run.
void decideErrands(State& state);

/// Replaces the intents of those who are on an errand. Call it after the minds have run.
void steerErrands(const State& state, Crowd& crowd, Intents& intents);

/// Gives an agent no errand, fresh draws of its chances, and needs that are partly grown.
void resetErrand(State& state, Inhabitant agent);

/// For one who starts part of the way to a goal: it does not go back for an activity.
void dropActivitiesBehind(State& state, Inhabitant agent, const Vec3& goal);

/// Seats a member of a population that sits, for good.
void assignOwnSeat(State& state, Inhabitant agent, std::int32_t spot);

/// Whether its routine is in charge, since it has no mind or its mind leaves it to that.
bool followsRoutine(const State& state, Inhabitant agent);

/// Null unless it is on an errand.
inline const Errand* errandOf(const State& state, Inhabitant one) {
    const std::vector<Errand>& errands = state.street.errands;
    return one < errands.size() && errands[one].activity != noActivity ? &errands[one] : nullptr;
}

inline bool hasOwnPlace(const State& state, Inhabitant one) {
    const Errand* errand = errandOf(state, one);
    return errand != nullptr && errand->placed;
}

/// The activity that it has got to and uses, or null.
inline const PlacedActivity* activityInUse(const State& state, Inhabitant one) {
    const Errand* errand = errandOf(state, one);
    return errand != nullptr && errand->activity >= 0 && errand->stage == ActivityStage::Use
               ? &state.street.activity(errand->activity)
               : nullptr;
}

inline bool isInCircle(const State& state, Inhabitant one) {
    const PlacedActivity* activity = activityInUse(state, one);
    return activity != nullptr && activity->kind == ActivityType::Talk;
}

/// The seat that it is sitting on, or null.
inline const Spot* seatInUse(const State& state, Inhabitant one) {
    const Errand* errand = errandOf(state, one);
    const bool uses =
        errand != nullptr && errand->stage == ActivityStage::Use && errand->spot != noSpot;
    return uses && state.street.spot(errand->spot).seat ? &state.street.spot(errand->spot)
                                                        : nullptr;
}

} // namespace populace
