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

/// Each walker looks ahead once in this many ticks, and not all in the same one.
constexpr Tick ticksPerLook = 3 * trafficRoundTicks;

bool needsTickets(const State& state, const Intents& intents, Inhabitant one) {
    return isTravelling(state, intents, one) && !state.traffic[one].isGathering();
}

/// Forgets a bottleneck that is no longer ahead. Returns how far along the way it ends.
float trackBottleneck(Traffic& traffic, const Polyline& way) {
    const auto [along, distance] = way.project(traffic.exit, longestClaim);
    traffic.hasBottleneck = along > 0.1F && distance < 1;
    return traffic.hasBottleneck ? along : 0;
}

void lookForBottleneck(State& state, Inhabitant one, const Polyline& way) {
    /// It keeps the right of way until it is this far out.
    constexpr float wellOut = 0.9F;
    Traffic& traffic = state.traffic[one];
    const Congestion congestion = isStalled(state, one) ? Congestion::HeldUp : Congestion::None;
    if (const auto narrow =
            findBottleneck(*state.scenery, state.cylinderOf(one), way, congestion)) {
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
    if (!needsTickets(state, intents, one)) {
        // One who has gathered short of a bottleneck shows those behind that there is no room.
        traffic.hasBottleneck =
            traffic.hasBottleneck && traffic.status == Traffic::Status::Gathered;
        traffic.ticket = Traffic::noTicket;
        return;
    }
    if (traffic.hasBottleneck) {
        const Polyline way = wayOf(state, intents, one, longestClaim);
        if (trackBottleneck(traffic, way) == 0) {
            lookForBottleneck(state, one, way);
        }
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

void lookForBottlenecks(State& state, const Intents& intents) {
    if (state.scenery->isOpenGround()) {
        return;
    }
    constexpr auto stride = static_cast<Inhabitant>(ticksPerLook);
    const auto first = static_cast<Inhabitant>(state.tick % ticksPerLook);
    const auto look = [&](std::uint32_t nth) {
        const Inhabitant one = first + nth * stride;
        if (!state.isPresent(one) || !needsTickets(state, intents, one)) {
            return;
        }
        const Polyline way = wayOf(state, intents, one, longestClaim);
        Traffic& traffic = state.traffic[one];
        // The far end of a long lane is looked at less often.
        const bool inLongLane = traffic.hasBottleneck && trackBottleneck(traffic, way) > 6;
        if (!inLongLane || (static_cast<std::uint32_t>(state.tick / ticksPerLook) + nth) % 4 == 0) {
            lookForBottleneck(state, one, way);
        }
    };
    parallelFor((state.size() + stride - 1 - first) / stride, look, 128);
}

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
