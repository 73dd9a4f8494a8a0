#include "sim/street/trips.h"

#include "sim/setup/spawn.h"
#include "sim/traffic/traffic.h"

namespace populace {
namespace {

const Vec3& centrePoint(const PeopleStream& walkway, const Trip& trip, std::uint32_t leg) {
    const std::size_t last = walkway.line.size() - 1;
    const std::size_t index = std::min<std::size_t>(leg, last);
    return walkway.line[trip.sink == 1 ? index : last - index];
}

/// The direction of a walkway at one of its points, halfway through any bend there.
Vec2 directionAtPoint(const PeopleStream& walkway, const Trip& trip, std::uint32_t leg) {
    const Vec3& point = centrePoint(walkway, trip, leg);
    const Vec2 in =
        unitOr(onGround(point - centrePoint(walkway, trip, std::max(leg, 1U) - 1)), Vec2(0));
    const Vec2 out = unitOr(onGround(centrePoint(walkway, trip, leg + 1) - point), Vec2(0));
    return unitOr(in + out, out);
}

std::int32_t drawSink(const Street& street, const PeopleStream& source, Random random) {
    const auto weightOf = [&](std::int32_t sink) {
        return street.sinks[static_cast<std::size_t>(sink)].weight;
    };
    float total = 0;
    for (const std::int32_t sink : source.sinks) {
        total += weightOf(sink);
    }
    float draw = random.unit() * total;
    const auto drawn = std::ranges::find_if(
        source.sinks, [&](std::int32_t sink) { return (draw -= weightOf(sink)) < 0; });
    return source.sinks.empty()          ? noSink
           : drawn == source.sinks.end() ? source.sinks.back()
                                         : *drawn;
}

/// It is the same for all bodies that walk, so that companions share it.
Vec3 drawGoal(const Scenery& scenery, const CrowdSink& sink, const Body& body, Random random) {
    constexpr std::uint64_t attempts = 12;
    const Body fitted = body.travel == Locomotion::Walk ? Body() : body;
    for (std::uint64_t attempt = 0; attempt < attempts; ++attempt) {
        const BodyCylinder there =
            standingAt(fitted, sink.drawPlace(random[attempt], 0.5F), sink.position.y, scenery);
        if (scenery.isFree(there) &&
            (there.airborne || std::abs(there.position.y - sink.position.y) < 1)) {
            return there.position;
        }
    }
    return sink.position;
}

/// Whether it is beside the point that it heads for, or cannot get nearer.
bool hasPassedPoint(const State& state, Inhabitant slot, const PeopleStream& walkway) {
    constexpr float lookAhead = 0.8F;
    const Trip& trip = state.tripOf(slot);
    const Vec2 offset = onGround(offsetTo(state, slot, trip.goal));
    if (lengthSquared(offset) < square(walkway.width + 2) &&
        std::abs(state.kinematics[slot].position.y - trip.goal.y) <
            1.5F + state.bodyLimits[slot].stature &&
        glm::dot(offset, directionAtPoint(walkway, trip, trip.leg)) < lookAhead) {
        return true;
    }
    return hasGatheredAt(state, slot, trip.goal) ||
           (slot < state.paths.size() && state.paths[slot].status == Path::Status::Ended &&
            state.paths[slot].goal == trip.goal);
}

} // namespace

Trip planTrip(const State& state, const Newcomer& newcomer) {
    const Street& street = state.street;
    const PeopleStream& stream = street.streams[newcomer.stream];
    const Random random = state.random[stream.originalId]["trip"][newcomer.group.first];
    Trip trip{.number = newcomer.number, .stream = newcomer.stream, .changed = state.tick};
    if (stream.isWalkway()) {
        trip.sink = stream.oneWay || random["way"].unit() < 0.5F ? 1 : 0;
        // People keep to the right more often than not.
        const float room =
            std::max(stream.width / 2 - 0.35F * static_cast<float>(newcomer.group.size), 0.F);
        trip.lane = room * random["lane"].between(stream.oneWay ? -1 : -0.4F, 1);
        trip.leg = 1;
        trip.goal = lanePoint(state, trip, trip.leg, newcomer.agent.body);
    } else if (trip.sink = drawSink(street, stream, random["sink"]); trip.sink != noSink) {
        trip.goal = drawGoal(*state.scenery, street.sinks[static_cast<std::size_t>(trip.sink)],
                             newcomer.agent.body, random["goal"]);
    }
    return trip;
}

Vec3 lanePoint(const State& state, const Trip& trip, std::uint32_t leg, const Body& body) {
    const PeopleStream& walkway = state.street.streams[trip.stream];
    const Vec3& centre = centrePoint(walkway, trip, leg);
    const Vec2 aside = rightOf(directionAtPoint(walkway, trip, leg)) * trip.lane;
    for (const float share : {1.F, 0.5F, 0.F}) {
        const BodyCylinder there =
            standingAt(body, onGround(centre) + aside * share, centre.y, *state.scenery);
        if (state.scenery->isFree(there) &&
            (there.airborne || std::abs(there.position.y - centre.y) < 1)) {
            return there.position;
        }
    }
    return freePlaceNear(body, atHeight(onGround(centre) + aside, centre.y), *state.scenery, 0.4F)
        .position;
}

void setLeg(State& state, Inhabitant slot, std::uint32_t leg) {
    Trip& trip = state.tripOf(slot);
    if (const PeopleStream& stream = state.street.streams[trip.stream]; stream.isWalkway()) {
        trip.leg = std::min(leg, static_cast<std::uint32_t>(stream.line.size()));
        trip.goal = lanePoint(state, trip, trip.leg, state.roster[slot].body);
    }
}

Intent followTrip(State& state, Inhabitant slot) {
    const Trip& trip = state.tripOf(slot);
    const PeopleStream& stream = state.street.streams[trip.stream];
    if (stream.isWalkway() && trip.leg < stream.line.size() &&
        hasPassedPoint(state, slot, stream)) {
        setLeg(state, slot, trip.leg + 1);
    }
    // It goes on from there, so it does not brake.
    return {.velocity =
                unitOr(offsetTo(state, slot, trip.goal), Vec3(0)) * state.routines[slot].speed,
            .goal = trip.goal,
            .seeks = true};
}

bool hasEndedTrip(const State& state, Inhabitant slot) {
    const Trip& trip = state.tripOf(slot);
    const PeopleStream& stream = state.street.streams[trip.stream];
    if (stream.isWalkway() || trip.sink == noSink) {
        return stream.isWalkway() && trip.leg >= stream.line.size();
    }
    const CrowdSink& sink = state.street.sinks[static_cast<std::size_t>(trip.sink)];
    const Vec3& position = state.kinematics[slot].position;
    // A thin sink, such as one drawn along a wall, reaches up to half a metre further.
    const Vec2 shortOfTwoMetres = glm::max(2.F - sink.size, 0.F);
    return sink.contains(onGround(position),
                         std::max(shortOfTwoMetres.x, shortOfTwoMetres.y) / 4) &&
           (state.identities[slot].travel != Locomotion::Walk ||
            std::abs(position.y - trip.goal.y) < 1.5F);
}

} // namespace populace
