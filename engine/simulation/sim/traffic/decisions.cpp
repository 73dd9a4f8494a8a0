#include "sim/traffic/decisions.h"

namespace populace {
namespace {

/// One who is going leaves room to those who are still making way, and stops before a body
/// that there is no way round.
float speedLimitOf(const Parties& parties, const Party& party) {
    const State& state = parties.state;
    constexpr float gapKept = 0.1F;
    constexpr float seconds = 0.5F;
    const Inhabitant one = party.claim.owner;
    float limit = state.bodyLimits[one].maxSpeed;
    if (party.status != Traffic::Status::Going) {
        return limit;
    }
    const bool sealedIn = state.traffic[one].bypass == Traffic::Bypass::Impossible;
    for (const Inhabitant other : inhabitantsBeside(parties.crowd, state, one, 1)) {
        const Party* theirs = parties.find(other);
        const bool stops = (theirs != nullptr && theirs->makesWay() &&
                            ticksWithoutProgress(state, one) < 3 * ticksPerSecond) ||
                           (sealedIn && isImmovable(state, parties.intents, other));
        if (stops && party.claim.clearanceOf(state.kinematics[other].position,
                                             state.bodyLimits[other].radius) < -0.15F) {
            limit = std::min(limit, (gapBetween(state, one, other) - gapKept) / seconds);
        }
    }
    return std::max(limit, 0.F);
}

} // namespace

void recordDecision(State& state, const Parties& parties, Inhabitant one) {
    Traffic& traffic = state.traffic[one];
    const Party* party = parties.find(one);
    const Traffic::Status status = party != nullptr ? party->status : Traffic::Status::Free;
    if (traffic.isGathering() && status < Traffic::Status::MakingWay) {
        return;
    }
    if (traffic.status != status ||
        (status >= Traffic::Status::MakingWay &&
         lengthSquared(state.kinematics[one].velocity) > square(standingSpeed))) {
        traffic.since = state.tick;
    }
    traffic.status = status;
    traffic.waitsFor = party != nullptr ? party->waitsFor : nobody;
    if (status == Traffic::Status::Free) {
        return;
    }
    traffic.target = onGround(party->claim.way.at(party->claim.length));
    traffic.inQueue = party->inQueue;
    traffic.retreats = party->retreats;
    traffic.speedLimit = speedLimitOf(parties, *party);
    if (status != Traffic::Status::Going && isTravelling(state, parties.intents, one)) {
        traffic.ticket = std::min(traffic.ticket, state.tick);
    }
}

} // namespace populace
