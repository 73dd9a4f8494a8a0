#include "sim/street/full_flow.h"

#include "navigation/whole_path.h"
#include "sim/setup/spawn.h"
#include "sim/street/errands.h"
#include "sim/street/streams.h"
#include "sim/street/trips.h"
#include "spatial/occupancy.h"

namespace populace {
namespace {

float lengthOfWay(std::span<const Vec3> way) {
    float length = 0;
    for (std::size_t i = 1; i < way.size(); ++i) {
        length += glm::length(onGround(way[i] - way[i - 1]));
    }
    return length;
}

struct PlaceOnWay {
    Placement at;
    std::uint32_t leg = 0; ///< The index of the next point.
};

/// Nothing beyond the end.
std::optional<PlaceOnWay> placeAlong(std::span<const Vec3> way, float distance) {
    for (std::uint32_t leg = 1; leg < way.size(); ++leg) {
        const Vec2 step = onGround(way[leg] - way[leg - 1]);
        if (const float length = glm::length(step); distance < length) {
            return PlaceOnWay{
                {glm::mix(way[leg - 1], way[leg], distance / length), headingOf(step)}, leg};
        }
        distance -= glm::length(step);
    }
    return std::nullopt;
}

class StreamFiller {
public:
    explicit StreamFiller(State& state) : state_(state) {
        for (Inhabitant one = 0; one < state.residents(); ++one) {
            taken_.add(state.cylinderOf(one));
        }
    }

    void fillWalkway(std::uint32_t index) {
        constexpr int failuresWhenFull = 50;
        const PeopleStream& walkway = state_.street.streams[index];
        const StreamProgress& progress = state_.street.progress[index];
        const float length = lengthOfWay(walkway.line);
        const float wanted = wantedPopulation(state_, walkway);
        std::uint64_t attempt = 0;
        for (int failures = 0; static_cast<float>(progress.present.size()) + 0.5F < wanted &&
                               failures < failuresWhenFull;
             ++failures) {
            const std::vector<Newcomer> group = drawNextGroup(state_, index);
            const Trip trip = planTrip(state_, group.front());
            const Random random = state_.random[walkway.originalId]["fill"][attempt++];
            PlaceOnWay place = placeAlong(walkway.line, length * random.between(0, 0.999F)).value();
            if (trip.sink == 0) {
                place = {{place.at.position, place.at.heading + pi},
                         static_cast<std::uint32_t>(walkway.line.size()) - place.leg};
            }
            for (const Inhabitant slot : admit(group, place.at, trip.lane)) {
                setLeg(state_, slot, place.leg);
                failures = 0;
            }
        }
    }

    /// Those who would have come at each earlier moment are put as far on as they would have got.
    void fillFromSource(std::uint32_t index) {
        const PeopleStream& source = state_.street.streams[index];
        const float speed = std::max(state_.routines[source.pools[0].first].speed, 0.2F);
        float longest = 0;
        for (const std::int32_t sink : source.sinks) {
            longest = std::max(longest, lengthOfWay(sharedWay(index, sink)));
        }
        double due = 0;
        for (Tick ago = ticksIn(1.3F * longest / speed); ago > 0; --ago) {
            due += rateOf(state_, source, -secondsAt(ago)) * tickSeconds;
            while (due >= 1) {
                const std::vector<Newcomer> group = drawNextGroup(state_, index);
                due -= static_cast<double>(group.size());
                placeOnTrip(group, static_cast<float>(secondsAt(ago)));
            }
        }
    }

private:
    /// The path from the middle of a source to the middle of a sink.
    const std::vector<Vec3>& sharedWay(std::uint32_t index, std::int32_t sink) {
        const auto [way, fresh] = ways_.try_emplace({index, sink});
        if (fresh) {
            const PeopleStream& source = state_.street.streams[index];
            const Inhabitant typical = source.pools[0].first;
            const PathRequest request{
                freePlaceNear(state_.roster[typical].body, source.source.position, *state_.scenery),
                state_.street.sinks[static_cast<std::size_t>(sink)].position,
                state_.identities[typical].species};
            way->second = findWholePath(state_.scenery, navigation_, request).corners;
            way->second.insert(way->second.begin(), request.body.position);
        }
        return way->second;
    }

    void placeOnTrip(std::span<const Newcomer> group, float seconds) {
        constexpr std::uint64_t attempts = 6;
        const Newcomer& first = group.front();
        const PeopleStream& source = state_.street.streams[first.stream];
        const Trip trip = planTrip(state_, first);
        const Random random = state_.random[source.originalId]["fill"][first.number];
        std::vector<Vec3> way = sharedWay(first.stream, trip.sink);
        way.front() = atHeight(source.source.drawPlace(random, 0.3F), way.front().y);
        if (glm::distance(way.back(), trip.goal) <
            glm::length(state_.street.sinks[static_cast<std::size_t>(trip.sink)].size)) {
            way.back() = trip.goal;
        }
        const auto place = placeAlong(way, seconds * first.speed() * (group.size() > 1 ? 0.9F : 1));
        for (std::uint64_t attempt = 0; place && attempt < attempts; ++attempt) {
            const float spread = way.size() > 2 || attempt > 0 ? 1.5F : 0;
            const std::vector<Inhabitant> slots =
                admit(group, place->at, random[attempt].between(-spread, spread));
            if (!slots.empty()) {
                dropActivitiesBehind(state_, slots.front(), trip.goal);
                return;
            }
        }
        // It has already left, or has no room. The next to come is another.
        state_.street.progress[first.stream].nextNumber = group.back().number + 1;
    }

    /// `aside` is to the right of the place, and nothing may be in between.
    std::vector<Inhabitant> admit(std::span<const Newcomer> group, Placement at, float aside) {
        const Scenery& scenery = *state_.scenery;
        const BodyCylinder onWay =
            standingAt(group.front().agent.body, onGround(at.position), at.position.y, scenery);
        const Vec2 place = onGround(at.position) + rightOf(direction(at.heading)) * aside;
        const std::optional<float> height = scenery.heightAfter(onWay, place);
        if (!height || !hasSlotsFor(state_, group)) {
            return {};
        }
        std::vector<Inhabitant> slots = admitGroup(
            state_, group, {atHeight(place, *height), at.heading},
            [&](const BodyCylinder& body) { return taken_.findOverlap(body).has_value(); });
        for (const Inhabitant slot : slots) {
            taken_.add(state_.cylinderOf(slot));
        }
        return slots;
    }

    State& state_;
    Occupancy taken_;
    Navigation navigation_;
    std::map<std::pair<std::uint32_t, std::int32_t>, std::vector<Vec3>> ways_;
};

} // namespace

void fillStreams(State& state) {
    const std::vector<PeopleStream>& streams = state.street.streams;
    const auto startsFull = [](const PeopleStream& stream) {
        return stream.pools[0].size > 0 && (stream.isWalkway() || stream.source.filled);
    };
    if (std::ranges::none_of(streams, startsFull)) {
        return;
    }
    StreamFiller filler(state);
    for (std::uint32_t index = 0; index < streams.size(); ++index) {
        if (startsFull(streams[index]) && streams[index].isWalkway()) {
            filler.fillWalkway(index);
        } else if (startsFull(streams[index])) {
            filler.fillFromSource(index);
        }
    }
}

} // namespace populace
