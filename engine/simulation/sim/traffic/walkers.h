#pragma once

#include "sim/perception/senses.h"
#include "sim/traffic/traffic.h"
#include "spatial/polyline.h"

// What the traffic rules ask about one inhabitant.

namespace populace {

/// The way that an inhabitant means to go, from where it is, for `longest` metres at most.
Polyline wayOf(const State& state, const Intents& intents, Inhabitant one, float longest);

inline Vec2 placeOf(const State& state, Inhabitant one) {
    return onGround(state.kinematics[one].position);
}

inline float distanceToGoal(const State& state, Inhabitant one, const Vec3& goal) {
    return glm::length(offsetTo(state, one, goal));
}

inline bool wishesToMove(const Intent& intent) {
    return lengthSquared(onGround(intent.velocity)) > square(standingSpeed);
}

/// Whether it walks somewhere, and so can have the right of way.
inline bool isTravelling(const State& state, const Intents& intents, Inhabitant one) {
    return wishesToMove(intents[one]) && (intents[one].seeks || state.isVisitor(one)) &&
           state.identities[one].travel == Locomotion::Walk;
}

/// Whether it stays where it is, whoever wants to pass.
inline bool isImmovable(const State& state, const Intents& intents, Inhabitant one) {
    return !wishesToMove(intents[one]) &&
           (intents[one].rooted || state.bodyLimits[one].maxSpeed <= standingSpeed);
}

/// Whether the rules may tell it to wait or to make way. One who flees, clings or is steered by a
/// person is left alone.
inline bool takesTurns(const State& state, const Intents& intents, Inhabitant one) {
    const Intent& intent = intents[one];
    return !intent.rooted && !intent.clings && (intent.seeks || !wishesToMove(intent)) &&
           state.identities[one].travel == Locomotion::Walk &&
           state.bodyLimits[one].maxSpeed > standingSpeed && state.inputStateOf(one) == nullptr;
}

/// Whether another is bound for an agent's goal, or rests there.
inline bool sharesGoal(const Intents& intents, Inhabitant agent, Inhabitant other) {
    return intents[agent].seeks && !intents[agent].insists &&
           (intents[other].seeks || intents[other].arrived) &&
           lengthSquared(intents[agent].goal - intents[other].goal) < square(sameGoal);
}

/// Whether another is ahead along the sum of their courses. If both head straight for one goal, it
/// is then the nearer.
inline bool isAheadOf(const State& state, const Intents& intents, Inhabitant other,
                      Inhabitant agent) {
    const auto courseOf = [&](Inhabitant one) {
        return unitOr(onGround(intents[one].velocity), Vec2(0));
    };
    return glm::dot(onGround(state.kinematics[other].position - state.kinematics[agent].position),
                    courseOf(agent) + courseOf(other)) > 0.01F;
}

/// Whether it is an inhabitant's turn for something that is done once in several rounds.
inline bool isRoundFor(const State& state, Inhabitant one, std::uint32_t rounds) {
    return (static_cast<std::uint32_t>(state.tick / trafficRoundTicks) + one) % rounds == 0;
}

inline Tick ticksWithoutProgress(const State& state, Inhabitant one) {
    return state.tick - state.traffic[one].progressed;
}

/// Whether steering alone has got it nowhere for a while.
inline bool isStalled(const State& state, Inhabitant one) {
    return ticksWithoutProgress(state, one) >=
           (state.isVisitor(one) ? ticksPerSecond / 2 : 3 * ticksPerSecond / 2);
}

/// Whether one who rests at an agent's goal should move up, to let it through a bottleneck. That is
/// not asked for ever, since the room beyond may be full.
inline bool shouldMoveUp(const State& state, Inhabitant resting, Inhabitant agent) {
    const Traffic& own = state.traffic[agent];
    return own.hasBottleneck && !own.returning && !state.traffic[resting].hasBottleneck &&
           own.status != Traffic::Status::Gathered &&
           ticksWithoutProgress(state, agent) < 8 * ticksPerSecond;
}

/// Whether it stands still for want of anywhere nearer to go.
inline bool isAtRest(const State& state, const Intents& intents, Inhabitant one) {
    return !wishesToMove(intents[one]) || state.traffic[one].status == Traffic::Status::Gathered;
}

/// Two whose places are in one lane could displace each other for ever. So one who comes back from
/// making way, to a place in a bottleneck, stops at the first who rests there or does the same.
inline bool comesBackTooLate(const State& state, const Intents& intents, Inhabitant agent,
                             Inhabitant other) {
    const auto comesBack = [&](Inhabitant one) {
        const Traffic& traffic = state.traffic[one];
        return traffic.returning && traffic.hasBottleneck &&
               glm::distance(traffic.exit, intents[one].goal) < 1;
    };
    return comesBack(agent) && (isAtRest(state, intents, other) || comesBack(other));
}

/// The room between two bodies, on the level.
inline float gapBetween(const State& state, Inhabitant a, Inhabitant b) {
    return glm::length(onGround(state.kinematics[a].position - state.kinematics[b].position)) -
           state.bodyLimits[a].radius - state.bodyLimits[b].radius;
}

/// Everyone whose body reaches into an area, and a few more, at any height.
std::vector<Inhabitant> inhabitantsIn(const Crowd& crowd, const State& state, const Area& area);
/// The others who are within a gap of a body, and neither above it nor below it.
std::vector<Inhabitant> inhabitantsBeside(const Crowd& crowd, const State& state, Inhabitant one,
                                          float gap);

} // namespace populace
