#include "sim/street/streams.h"

#include "sim/agent_loops.h"
#include "sim/setup/spawn.h"
#include "sim/street/trips.h"
#include "sim/traffic/walkers.h"

namespace populace {
namespace {

/// A stream that is held up tries again this often.
constexpr Tick streamRetryTicks = 5;
constexpr Tick holdUpReportedAfter = 5 * ticksPerSecond;
constexpr Tick holdUpReportedEvery = 60 * ticksPerSecond;
/// Departures are looked for this often, which no eye can tell from every tick.
constexpr Tick departureTicks = 3;

bool overlapsBody(const BodyCylinder& a, const BodyCylinder& b, float gap) {
    return lengthSquared(onGround(a.position - b.position)) < square(a.radius + b.radius + gap) &&
           a.position.y < b.position.y + b.stature && b.position.y < a.position.y + a.stature;
}

/// Where each of a group stands, in one row or in a file. Empty if one has no room.
std::vector<Vec3> arrangeGroup(const State& state, std::span<const Newcomer> group,
                               const Vec3& middle, Vec2 along, const TakenTest& isTaken) {
    constexpr float gap = 0.18F;
    float length = 0;
    for (const Newcomer& one : group) {
        length += 2 * one.agent.body.radius + gap;
    }
    std::vector<Vec3> places(group.size());
    float offset = -length / 2;
    for (std::size_t i = 0; i < group.size(); ++i) {
        // The first two are the adults of a family, and go on the outside.
        const std::size_t member = i == 0 ? 0 : i + 1 == group.size() ? 1 : i + 1;
        const Body& kind = group[member].agent.body;
        offset += kind.radius + gap / 2;
        const BodyCylinder body =
            standingAt(kind, onGround(middle) + along * offset, middle.y, *state.scenery);
        offset += kind.radius + gap / 2;
        if ((!body.airborne && std::abs(body.position.y - middle.y) > 1) ||
            !state.scenery->isFree(body) || isTaken(body) ||
            (group.size() > 1 && !state.scenery->pathIsClear(body, onGround(middle)))) {
            return {};
        }
        places[member] = body.position;
    }
    return places;
}

/// Admits those who are due from one stream, in one tick.
class StreamArrivals {
public:
    StreamArrivals(State& state, const Crowd& crowd, std::vector<Inhabitant>& arrived)
        : state_(state), crowd_(crowd), arrived_(arrived) {}

    /// Returns what holds it up, if anything does.
    std::optional<Event::Kind> admitDue(std::uint32_t index) {
        while (isGroupDue(index)) {
            const std::vector<Newcomer> group = drawNextGroup(state_, index);
            if (!hasSlotsFor(state_, group)) {
                return Event::Kind::LimitReached;
            }
            if (!place(group)) {
                return Event::Kind::HeldBack;
            }
            state_.street.progress[index].due -= static_cast<double>(group.size());
        }
        return std::nullopt;
    }

private:
    /// The wait before each is irregular, but the rate over time is exact.
    bool isGroupDue(std::uint32_t index) const {
        const PeopleStream& stream = state_.street.streams[index];
        const StreamProgress& progress = state_.street.progress[index];
        const float draw = state_.random[stream.originalId]["gap"][progress.nextNumber].unit();
        return progress.due >= 0.01F + draw * (stream.isWalkway() ? 1.F : 2.F);
    }

    bool isTaken(const BodyCylinder& body) const {
        constexpr float gap = 0.1F;
        const auto meets = [&](Inhabitant other) {
            return state_.isPresent(other) && overlapsBody(body, state_.cylinderOf(other), gap);
        };
        // The grid was sorted before this tick's steps.
        const Area near = Area::around(onGround(body.position), body.radius + gap + 0.3F);
        return std::ranges::any_of(inhabitantsIn(crowd_, state_, near), meets) ||
               std::ranges::any_of(arrived_, meets);
    }

    bool place(std::span<const Newcomer> group) {
        constexpr std::uint64_t attempts = 12;
        const Newcomer& first = group.front();
        const PeopleStream& stream = state_.street.streams[first.stream];
        const Trip trip = planTrip(state_, first);
        const Random random = state_.random[stream.originalId]["entry"][first.number]
                                           [static_cast<std::uint64_t>(state_.tick)];
        for (std::uint64_t attempt = 0; attempt < attempts; ++attempt) {
            Placement at{stream.source.position, radians(stream.source.heading)};
            if (stream.isWalkway()) {
                Trip entering = trip;
                entering.lane =
                    attempt == 0 ? trip.lane : stream.width * random[attempt].between(-0.4F, 0.4F);
                at.position = lanePoint(state_, entering, 0, first.agent.body);
            } else {
                at.position =
                    atHeight(stream.source.drawPlace(random[attempt], first.agent.body.radius),
                             at.position.y);
            }
            if (trip.sink != noSink) {
                at.heading = headingOf(onGround(trip.goal - at.position));
            }
            const std::vector<Inhabitant> slots = admitGroup(
                state_, group, at, [&](const BodyCylinder& body) { return isTaken(body); });
            if (!slots.empty()) {
                arrived_.insert(arrived_.end(), slots.begin(), slots.end());
                return true;
            }
        }
        return false;
    }

    State& state_;
    const Crowd& crowd_;
    std::vector<Inhabitant>& arrived_;
};

/// Those on a walkway who have stepped off it for an activity leave their room to others.
float shortfallOf(const State& state, std::uint32_t walkway) {
    const Street& street = state.street;
    const auto walking =
        std::ranges::count_if(street.progress[walkway].present, [&](const auto& entry) {
            return street.errands.empty() || street.errands[entry[1]].activity == noActivity;
        });
    return wantedPopulation(state, street.streams[walkway]) - static_cast<float>(walking);
}

void updateDue(State& state, std::uint32_t index) {
    const PeopleStream& stream = state.street.streams[index];
    double& due = state.street.progress[index].due;
    if (!stream.isWalkway()) {
        // It holds back no more than its limit, so that a long blockage has an end.
        due = std::min<double>(due + rateOf(state, stream, secondsAt(state.tick)) * tickSeconds,
                               stream.pools[0].size + 2);
    } else if (state.tick % streamRetryTicks == 0) {
        due = shortfallOf(state, index);
    }
}

/// Returns the event for a hold-up, when it has lasted, and then once a minute.
std::optional<Event> trackHoldUp(State& state, std::uint32_t index,
                                 std::optional<Event::Kind> cause) {
    const PeopleStream& stream = state.street.streams[index];
    StreamProgress& progress = state.street.progress[index];
    progress.heldFor = cause ? progress.heldFor + streamRetryTicks : 0;
    if (progress.heldFor < holdUpReportedAfter || state.tick < progress.nextReport) {
        return std::nullopt;
    }
    progress.nextReport = state.tick + holdUpReportedEvery;
    return Event{.kind = *cause,
                 .tick = state.tick + 1,
                 .place = onGround(stream.source.position),
                 .amount = static_cast<float>(
                     cause == Event::Kind::HeldBack ? progress.due : stream.pools[0].size),
                 .stream = stream.id};
}

void removeThoseDone(State& state, Intents& intents, std::vector<Event>& events) {
    const std::vector<Inhabitant> done = selectAgents(state, [&](Inhabitant agent) {
        return state.isSlot(agent) && hasEndedTrip(state, agent) &&
               state.tick - state.tripOf(agent).changed > ticksPerSecond &&
               state.inputStateOf(agent) == nullptr &&
               (state.street.errands.empty() || state.street.errands[agent].activity == noActivity);
    });
    for (const Inhabitant slot : done) {
        events.push_back({Event::Kind::Left, state.tick + 1, slot, nobody, placeOf(state, slot)});
        removeNewcomer(state, slot);
        intents[slot] = {};
    }
}

} // namespace

float rateOf(const State& state, const PeopleStream& source, double seconds) {
    const float rate =
        source.source.rate * factorAt(source.schedule, state.settings.clock.hourAt(seconds));
    const float every = source.source.burstEvery;
    const float lasts = source.source.burstLasts;
    if (every <= lasts) {
        return rate;
    }
    return seconds - every * std::floor(seconds / every) < lasts ? rate * every / lasts : 0;
}

float wantedPopulation(const State& state, const PeopleStream& walkway) {
    return walkway.population *
           factorAt(walkway.schedule, state.settings.clock.hourAt(secondsAt(state.tick)));
}

std::vector<Inhabitant> admitGroup(State& state, std::span<const Newcomer> group,
                                   const Placement& at, const TakenTest& isTaken) {
    const Vec2 ahead = direction(at.heading);
    std::vector<Vec3> places = arrangeGroup(state, group, at.position, rightOf(ahead), isTaken);
    if (places.empty() && group.size() > 1) {
        places = arrangeGroup(state, group, at.position, -ahead, isTaken);
    }
    std::vector<Inhabitant> slots;
    for (std::size_t i = 0; i < places.size(); ++i) {
        const Inhabitant slot =
            slots.emplace_back(admitNewcomer(state, group[i], {places[i], at.heading}));
        if (isOnTrip(state, slot)) { // It is already under way.
            state.kinematics[slot].velocity = atHeight(ahead * (0.8F * group[i].speed()), 0);
        }
    }
    return slots;
}

void runStreams(State& state, const Crowd& crowd, Intents& intents, std::vector<Event>& events) {
    if (state.tick % departureTicks == 0) {
        removeThoseDone(state, intents, events);
    }
    std::vector<Inhabitant> arrived;
    StreamArrivals arrivals(state, crowd, arrived);
    for (std::uint32_t index = 0; index < state.street.streams.size(); ++index) {
        updateDue(state, index);
        if (state.street.progress[index].heldFor > 0 && state.tick % streamRetryTicks != 0) {
            continue;
        }
        if (auto report = trackHoldUp(state, index, arrivals.admitDue(index))) {
            events.push_back(*std::move(report));
        }
    }
    for (const Inhabitant slot : arrived) {
        events.push_back(
            {Event::Kind::Arrived, state.tick + 1, slot, nobody, placeOf(state, slot)});
    }
}

} // namespace populace
