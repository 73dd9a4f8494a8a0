#include "sim/setup/scatter.h"

#include "core/language.h"
#include "schema/describe.h"
#include "sim/street/street.h"
#include "world/formation.h"
#include "world/original_ids.h"

namespace populace {
namespace {

constexpr std::uint64_t maxAttempts = 80;
/// After this many members in a row have found no room, the area is full.
constexpr int failuresWhenFull = 50;
constexpr float scatterMargin = 0.05F;

struct ScatteredMember {
    AgentSpawn member;
    Body body;
    Random spots;
    std::optional<Vec3> beside; ///< Where the one before it in its group stands.
};

/// The floor that a population is scattered on.
struct ScatterFloor {
    Vec3 place{0}; ///< One place on it.
    bool upstairs = false;
};

struct ScatterGroup {
    Handle handle;
    Population population;
    ScatterFloor floor;
    std::vector<ScatteredMember> members;
    std::size_t pinned = 0;

    bool painted() const { return population.shape == AreaShape::Painted; }
};

bool isErased(const Population& population, std::uint32_t number) {
    return std::ranges::binary_search(population.erased, number);
}

/// A member that is painted or in a formation tries its own spot first, and then further and
/// further from it.
Vec2 spotIn(const Population& population, std::uint32_t number, std::uint64_t attempt,
            Random random) {
    const float u = random[0].unit();
    const float v = random[1].unit();
    if (const bool painted = population.shape == AreaShape::Painted;
        painted || population.formation != Formation::Scattered) {
        constexpr float spread = 0.15F;
        return population.toWorld(
                   painted ? population.spots[number - 1]
                           : formationSpot(population, number, highestMemberNumber(population))) +
               spread * static_cast<float>(attempt) * direction(2 * pi * v);
    }
    const Vec2 unit = population.shape == AreaShape::Ellipse ? std::sqrt(u) * direction(2 * pi * v)
                                                             : 2.F * Vec2(u, v) - 1.F;
    return population.toWorld(unit * population.size / 2.F);
}

/// Of the floors that have room somewhere in the area, the nearest to the population's height.
ScatterFloor floorOf(const Population& population, const Scenery& scenery) {
    constexpr std::uint32_t samples = 48;
    const std::uint32_t members = highestMemberNumber(population);
    const Body body;
    std::optional<ScatterFloor> nearest;
    const auto rise = [&](float floor) { return std::abs(floor - population.position.y); };
    for (std::uint32_t i = 0; i < samples && members > 0 && scenery.hasFloors(); ++i) {
        const Vec2 spot = spotIn(population, 1 + i % members, 0, Random(i));
        const std::vector<float> floors =
            scenery.floorsFor({atHeight(spot, 0), body.radius / 2, body.stature() / 2});
        for (const float floor : floors) {
            if (!nearest || rise(floor) < rise(nearest->place.y)) {
                nearest = {atHeight(spot, floor), floor != floors.front()};
            }
        }
    }
    return nearest.value_or(ScatterFloor{population.position});
}

/// Those who would be beyond the edge of an upper floor must not start on the one below.
bool isOnFloor(const BodyCylinder& body, const ScatterFloor& floor, const Scenery& scenery) {
    if (body.airborne || !floor.upstairs || std::abs(body.position.y - floor.place.y) <= 1) {
        return true;
    }
    const auto height = scenery.heightAlongFloor(body.at(floor.place), onGround(body.position));
    return height && std::abs(*height - body.position.y) <= maxStepHeight;
}

bool findSpot(ScatteredMember& one, const ScatterGroup& group, const Scenery& scenery,
              const auto& accept) {
    for (std::uint64_t attempt = 0; attempt < maxAttempts; ++attempt) {
        const Random random = one.spots[attempt];
        const float height = one.body.travel == Locomotion::Walk
                                 ? group.floor.place.y
                                 : random[2].between(one.body.lowest, one.body.highest);
        const float apart = 0.75F + 0.03F * static_cast<float>(attempt);
        const Vec2 spot =
            one.beside ? onGround(*one.beside) + apart * direction(random[0].between(-pi, pi))
                       : spotIn(group.population, one.member.number, attempt, random);
        const BodyCylinder body = standingAt(one.body, spot, height, scenery);
        if (isOnFloor(body, group.floor, scenery) &&
            accept(BodyCylinder{body.position, body.radius + scatterMargin, body.stature,
                                body.airborne})) {
            one.member.body = body;
            return true;
        }
    }
    return false;
}

void claimBareGround(ScatterGroup& group, Occupancy& claimed, const World& world,
                     const Scenery& scenery, Random random) {
    const Population& population = group.population;
    const Tweaks tweaks = tweaksOf(*world.find(group.handle));
    const std::vector<std::uint32_t> pinned = pinnedMembers(population, tweaks);
    group.pinned = pinned.size();
    const Grouping grouping(*world.find(group.handle), random);
    Vec3 previous(0);
    int failures = 0;
    for (std::uint32_t number = 1;
         number <= highestMemberNumber(population) && failures < failuresWhenFull; ++number) {
        const bool elsewhere =
            isErased(population, number) || std::ranges::binary_search(pinned, number);
        if (elsewhere && group.painted()) { // Its spot may have been painted over.
            continue;
        }
        ScatteredMember one{memberSpawn(world, group.handle, number, tweaks)};
        one.spots = random[originalIdOf(one.member)]["spots"][population.seed];
        one.member.group = grouping.placeOf(number);
        // Those who are painted or in a formation keep their own spots.
        if (one.member.group->first < number && failures == 0 && !group.painted() &&
            population.formation == Formation::Scattered) {
            one.beside = previous;
        }
        one.member.heading = memberHeading(population, spotIn(population, number, 0, one.spots[0]))
                                 .value_or(one.spots["heading"].between(0, 360));
        const Agent agent = resolveAgent(world, one.member, random);
        one.body = agent.body;
        one.member.heading = agent.heading;
        if (!findSpot(one, group, scenery,
                      [&](const BodyCylinder& body) { return !claimed.findOverlap(body); })) {
            ++failures;
            continue;
        }
        failures = 0;
        previous = one.member.body.position;
        claimed.add(one.member.body); // Even if it is elsewhere, or a neighbour would move in.
        if (!elsewhere) {
            group.members.push_back(std::move(one));
        }
    }
}

/// Gives the members the free seats of the area in a random order, so that a few sit far apart.
void claimSeats(ScatterGroup& group, std::span<const Spot> seats, std::vector<bool>& taken,
                const World& world, Random random) {
    const Population& population = group.population;
    const Tweaks tweaks = tweaksOf(*world.find(group.handle));
    const std::vector<std::uint32_t> pinned = pinnedMembers(population, tweaks);
    group.pinned = pinned.size();
    std::vector<std::size_t> free;
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        if (!taken[seat] &&
            seats[seat].isSeatIn({population.position, population.heading, population.size})) {
            free.push_back(seat);
        }
    }
    const Random order = random[originalIdOf(population)]["seats"][population.seed];
    std::ranges::sort(free, {}, [&](std::size_t seat) { return order[seat].bits(); });
    free.resize(std::min<std::size_t>(free.size(), highestMemberNumber(population)));
    for (std::uint32_t number = 1; number <= free.size(); ++number) {
        if (isErased(population, number) || std::ranges::binary_search(pinned, number)) {
            continue;
        }
        const std::size_t seat = free[number - 1];
        AgentSpawn& member =
            group.members
                .emplace_back(ScatteredMember{memberSpawn(world, group.handle, number, tweaks)})
                .member;
        member.group = GroupPlace{number};
        member.seat = static_cast<std::int32_t>(seat);
        member.heading = degrees(seats[seat].heading);
        const Body body = resolveAgent(world, member, random).body;
        member.body = {seats[seat].placeFor(body.radius), body.radius, body.stature()};
        taken[seat] = true;
    }
}

} // namespace

std::vector<std::uint32_t> pinnedMembers(const Population& population, const Tweaks& tweaks) {
    std::vector<std::uint32_t> numbers;
    for (const auto& [number, tweak] : tweaks) {
        if (tweak->find(keyOf<&Tweak::position>()) != nullptr &&
            number <= highestMemberNumber(population) && !isErased(population, number)) {
            numbers.push_back(number);
        }
    }
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
    return numbers;
}

void scatterPopulations(SpawnList& spawns, Occupancy placedByHand, const World& world,
                        const Scenery& scenery, std::span<const Spot> seats, Random random) {
    // The painted come first, since the author chose their spots.
    std::map<std::tuple<bool, std::string, std::string>, ScatterGroup> groups;
    for (const auto& [handle, record] : world.all(Kind::Population)) {
        const ScatterGroup group{handle,
                                 resolveWithoutTweaks(*record, random[originalIdOf(*record)])};
        groups[{!group.painted(), originalIdOf(*record), group.population.id}] = group;
    }

    Occupancy claimed;
    std::vector<bool> seatsTaken(seats.size());
    for (auto& [order, group] : groups) {
        if (group.population.formation == Formation::Seats && !group.painted()) {
            claimSeats(group, seats, seatsTaken, world, random);
            for (const ScatteredMember& one : group.members) {
                placedByHand.add(one.member.body);
            }
        } else {
            group.floor = floorOf(group.population, scenery);
            claimBareGround(group, claimed, world, scenery, random);
        }
    }

    const auto isOpen = [&](const BodyCylinder& body) {
        return scenery.isFree(body) && !placedByHand.findOverlap(body);
    };
    for (auto& [order, group] : groups) {
        const std::string& id = group.population.id;
        std::size_t placed = group.pinned;
        std::optional<Vec3> moved; // Where the last one went, if it could not stay.
        for (ScatteredMember& one : group.members) {
            const bool follows = one.beside && moved;
            one.beside = follows ? moved : one.beside;
            moved.reset();
            if (follows || (!one.member.seat && !isOpen(one.member.body))) {
                if (!findSpot(one, group, scenery, [&](const BodyCylinder& body) {
                        return isOpen(body) && !claimed.findOverlap(body);
                    })) {
                    continue;
                }
                claimed.add(one.member.body);
                moved = one.member.body.position;
            }
            spawns.members.push_back(std::move(one.member));
            ++placed;
        }
        if (const std::uint32_t wanted = remainingMemberCount(group.population); placed < wanted) {
            spawns.warnings.push_back(
                {.severity = Severity::Warning,
                 .message = group.population.formation == Formation::Seats
                                ? say("only {} of the {} members of {} have a seat; cover more "
                                      "seats, or lower its count",
                                      placed, wanted, inQuotes(id))
                                : say("only {} of the {} members of {} fit; give it "
                                      "more free ground, or fewer members",
                                      placed, wanted, inQuotes(id)),
                 .entity = id});
        }
    }
}

} // namespace populace
