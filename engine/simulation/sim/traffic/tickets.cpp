#include "sim/traffic/tickets.h"

#include "sim/agent_loops.h"
#include "sim/traffic/claims.h"
#include "spatial/bottleneck.h"

namespace populace {
namespace {

/// One who has the right of way and gets nowhere for this long lets others try.
constexpr Tick turnTimeout = 6 * ticksPerSecond;

/// Progress is getting past the furthest place so far, in the direction that it wants to go. So
/// circling is none, nor is coming back after making way.
void trackProgress(State& state, const Intent& intent, Inhabitant one) {
    constexpr float leastProgress = 0.15F;
    Traffic& traffic = state.traffic[one];
    const Kinematics& body = state.kinematics[one];
    const Vec2 wish = onGround(intent.velocity);
    const float speed = glm::length(wish);
    const auto followsItsFlock = [&] {
        return traffic.status == Traffic::Status::Free && body.hindrance < 0.1F &&
               state.identities[one].species != noSpecies &&
               flockShareOf(state.socialProfileOf(one).flock, state.reactions[one].mode) > 0;
    };
    const bool atGoal = !wishesToMove(intent) &&
                        glm::distance(body.position, intent.goal) < state.bodyLimits[one].tolerance;
    traffic.returning = (traffic.returning || atGoal) && (intent.seeks || intent.arrived) &&
                        state.reactions[one].mode == Mode::Calm;
    const bool standsAside = traffic.returning && traffic.status >= Traffic::Status::Waiting;
    if (!wishesToMove(intent) || standsAside ||
        (traffic.status < Traffic::Status::Waiting &&
         glm::dot(onGround(body.position) - traffic.mark, wish) >=
             speed * std::min(leastProgress, speed / 2)) ||
        followsItsFlock()) {
        traffic.mark = onGround(body.position);
        traffic.progressed = state.tick;
    }
}

void lookForBottleneck(State& state, const Intents& intents, Inhabitant one) {
    constexpr std::uint32_t roundsPerLook = 3;
    /// It keeps the right of way until it is this far out.
    constexpr float wellOut = 0.9F;
    Traffic& traffic = state.traffic[one];
    bool due = isRoundFor(state, one, roundsPerLook);
    if (!traffic.hasBottleneck && !due) {
        return;
    }
    const Polyline way = wayOf(state, intents, one, longestClaim);
    if (traffic.hasBottleneck) {
        const auto [along, distance] = way.project(traffic.exit, longestClaim);
        traffic.hasBottleneck = along > 0.1F && distance < 1;
        // The far end of a long lane is looked at less often.
        due =
            !traffic.hasBottleneck || (along > 6 ? isRoundFor(state, one, 4 * roundsPerLook) : due);
    }
    const Congestion congestion = isStalled(state, one) ? Congestion::HeldUp : Congestion::None;
    if (const auto narrow =
            due ? findBottleneck(*state.scenery, state.cylinderOf(one), way, congestion)
                : std::nullopt) {
        // Its turn at a bottleneck is counted from here, whatever right of way it had before.
        if (!traffic.hasBottleneck && narrow->from > 1 &&
            traffic.status == Traffic::Status::Going) {
            traffic.status = Traffic::Status::Free;
            traffic.ticket = state.tick;
        }
        traffic.hasBottleneck = true;
        traffic.entry = way.at(narrow->from);
        traffic.exit = way.at(std::min(narrow->to + wellOut, way.length()));
    }
}

void updateTicket(State& state, const Intents& intents, Inhabitant one) {
    Traffic& traffic = state.traffic[one];
    if (!isTravelling(state, intents, one) || traffic.isGathering()) {
        // One who has gathered short of a bottleneck shows those behind that there is no room.
        traffic.hasBottleneck =
            traffic.hasBottleneck && traffic.status == Traffic::Status::Gathered;
        traffic.ticket = Traffic::noTicket;
        return;
    }
    if (!state.scenery->isOpenGround()) {
        lookForBottleneck(state, intents, one);
    }
    const bool going = traffic.status == Traffic::Status::Going;
    if (going && state.tick - std::max(traffic.progressed, traffic.since) >= turnTimeout) {
        traffic.ticket = state.tick;
        traffic.status = Traffic::Status::Queuing;
    } else if (traffic.hasBottleneck || isStalled(state, one) ||
               traffic.bypass == Traffic::Bypass::Impossible) {
        traffic.ticket = std::min(traffic.ticket, state.tick);
    } else if (going || traffic.status == Traffic::Status::Free) {
        traffic.ticket = Traffic::noTicket;
    }
}

} // namespace

void updateTickets(State& state, const Intents& intents) {
    const auto update = [&](Inhabitant one) {
        trackProgress(state, intents[one], one);
        updateTicket(state, intents, one);
    };
    parallelForAgents(state, update);
    for (Inhabitant visitor = state.agents; visitor < state.size(); ++visitor) {
        update(visitor);
    }
}

} // namespace populace
