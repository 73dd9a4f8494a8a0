#include "sim/phases/links.h"

namespace populace {
namespace {

/// One direction of a link.
struct Boarding {
    const PlacedLink& link;
    std::size_t end;

    Boarding(const State& state, LinkEntry entry)
        : link(state.scenery->links()[static_cast<std::size_t>(entry / 2)]),
          end(static_cast<std::size_t>(entry % 2)) {}

    const Vec3& from() const { return link.ends.at(end); }
    const Vec3& to() const { return link.ends.at(1 - end); }
    bool isWithin(const Vec3& feet, float reach) const {
        return lengthSquared(onGround(feet - from())) < square(reach) &&
               std::abs(feet.y - from().y) < 1;
    }
};

/// Whoever wants to get on, and where.
using Boarders = std::vector<std::pair<Inhabitant, LinkEntry>>;

/// A visitor takes a ladder or an escalator by walking into it, and a lift by standing in its car.
void addSteered(Boarders& boarders, const State& state, Inhabitant one) {
    const Vec2 wish = unitOr(state.inputStateOf(one)->velocity, Vec2(0));
    const auto entries = static_cast<LinkEntry>(2 * state.scenery->links().size());
    for (LinkEntry entry = 0; entry < entries; ++entry) {
        const Boarding way(state, entry);
        const Vec3& feet = state.kinematics[one].position;
        const bool wants =
            way.link.kind == LinkKind::Lift
                ? way.isWithin(feet, PlacedLink::carReach)
                : way.isWithin(feet, 0.5F) &&
                      glm::dot(wish, unitOr(onGround(way.to() - way.from()), wish)) > 0.5F;
        if (wants && way.link.runsFrom(way.end)) {
            boarders.emplace_back(one, entry);
        }
    }
}

Boarders boardersOf(const State& state) {
    Boarders boarders;
    for (Inhabitant agent = 0; agent < state.paths.size(); ++agent) {
        if (state.paths[agent].status == Path::Status::AtLink) {
            boarders.emplace_back(agent, state.paths[agent].link);
        }
    }
    for (const Possession& possession : state.possessions) {
        addSteered(boarders, state, possession.agent);
    }
    for (Inhabitant visitor = state.agents; visitor < state.size(); ++visitor) {
        if (state.isPresent(visitor)) {
            addSteered(boarders, state, visitor);
        }
    }
    return boarders;
}

float distanceRidden(const LinkRide& ride, Tick now) {
    return ride.speed * static_cast<float>(now - ride.began) * tickSeconds;
}

/// A rider keeps clear of the one ahead. A ladder is used one way at a time, and when both ends
/// wait they take turns by the clock.
bool mayClimb(const State& state, const Boarders& boarders, Inhabitant one, LinkEntry entry) {
    constexpr Tick turnTicks = 15 * ticksPerSecond;
    const Boarding way(state, entry);
    const float spacing = way.link.kind == LinkKind::Ladder ? 1.9F : 0.8F;
    const float approach = glm::distance(state.kinematics[one].position, way.from());
    const LinkEntry opposite = entry ^ 1;
    const bool inTheWay = std::ranges::any_of(state.rides, [&](const LinkRide& ride) {
        const float ahead =
            distanceRidden(ride, state.tick) - glm::distance(ride.way[0], ride.way[1]) + approach;
        return ride.link == opposite || (ride.link == entry && ahead < spacing);
    });
    return !inTheWay &&
           (state.tick / turnTicks % 2 == entry % 2 ||
            std::ranges::count(boarders, opposite, &Boarders::value_type::second) == 0);
}

std::optional<LinkRide> rideFor(const State& state, const Boarders& boarders, Inhabitant one,
                                LinkEntry entry) {
    const Boarding way(state, entry);
    const BodyCylinder body = state.cylinderOf(one);
    LinkRide ride{one,
                  entry,
                  state.tick,
                  way.link.speed,
                  {body.position, way.from(), way.link.bend(), way.to()}};
    if (way.link.kind != LinkKind::Lift) {
        return mayClimb(state, boarders, one, entry) ? std::optional(ride) : std::nullopt;
    }
    if (way.link.secondsToDeparture(way.end, secondsAt(state.tick)) >= tickSeconds ||
        !way.isWithin(body.position, PlacedLink::carReach - body.radius / 2)) {
        return std::nullopt;
    }
    // It keeps its place in the car, if there is room for that at the other end.
    const Vec3 kept = way.to() + atHeight(onGround(body.position - way.from()), 0);
    const Vec3 arrival = state.scenery->isFree(body.at(kept)) ? kept : way.to();
    ride.way = {body.position, body.position, body.position, arrival};
    return ride;
}

/// Returns whether the ride is over.
bool carryOn(Kinematics& body, const LinkRide& ride, Tick now) {
    const auto placeAt = [&](float distance) {
        for (std::size_t i = 1; i < ride.way.size(); ++i) {
            const float length = glm::distance(ride.way.at(i - 1), ride.way.at(i));
            if (distance < length) {
                return glm::mix(ride.way.at(i - 1), ride.way.at(i), distance / length);
            }
            distance -= length;
        }
        return ride.way.back();
    };
    body.position = placeAt(distanceRidden(ride, now + 1));
    body.velocity = (body.position - placeAt(distanceRidden(ride, now))) * float{ticksPerSecond};
    const bool over = body.position == ride.way.back();
    body.velocity.y = over ? 0 : body.velocity.y;
    return over;
}

} // namespace

float waitingDistanceOf(const State& state, LinkEntry entry) {
    return Boarding(state, entry).link.kind == LinkKind::Lift ? PlacedLink::carReach + 1 : 1.2F;
}

void waitAtLink(const State& state, Inhabitant agent, LinkEntry entry, Intent& intent) {
    constexpr float secondsToStepOut = 1;
    const Boarding way(state, entry);
    const bool carIsOpen = way.link.kind == LinkKind::Lift &&
                           way.link.secondsToDeparture(way.end, secondsAt(state.tick)) <
                               way.link.wait - secondsToStepOut;
    const float speed = glm::length(intent.velocity);
    const Vec3& feet = state.kinematics[agent].position;
    intent.face = unitOr(onGround(way.from() - feet), Vec2(0));
    intent.velocity = carIsOpen ? seek(state, agent, way.from(), speed, 0.4F).velocity : Vec3(0);
}

void holdRiders(const State& state, Intents& intents) {
    for (const LinkRide& ride : state.rides) {
        // A ladder is faced going down as well as up.
        const bool backward = ride.way[2].y == ride.way[1].y && ride.way[3].y < ride.way[2].y;
        const Vec2 along = unitOr(onGround(ride.way[3] - ride.way[1]), Vec2(0));
        intents[ride.rider] = {.face = backward ? -along : along, .rooted = true};
    }
}

void rideLinks(State& state) {
    const Boarders boarders = boardersOf(state);
    for (const auto& [one, entry] : boarders) {
        if (std::ranges::count(state.rides, one, &LinkRide::rider) > 0) {
            continue;
        }
        if (const auto ride = rideFor(state, boarders, one, entry)) {
            state.rides.push_back(*ride);
        }
    }
    std::erase_if(state.rides, [&](const LinkRide& ride) {
        return !state.isPresent(ride.rider) ||
               carryOn(state.kinematics[ride.rider], ride, state.tick);
    });
}

} // namespace populace
