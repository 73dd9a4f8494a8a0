#include "sim/scatter.h"

#include "core/language.h"
#include "schema/describe.h"

namespace populace {
namespace {

constexpr std::uint64_t spotsToTry = 80;
/// After this many members in a row have found no room, the area is full.
constexpr int failuresWhenFull = 50;
constexpr float elbowRoom = 0.05F;

struct Scattered {
    CastMember member;
    Body body;
    Random spots;
};

struct Group {
    Handle handle;
    Population population;
    std::vector<Scattered> members;
    std::size_t pinned = 0;

    bool painted() const { return population.shape == AreaShape::Painted; }
};

bool isErased(const Population& population, std::uint32_t number) {
    return std::ranges::binary_search(population.erased, number);
}

/// A painted member tries its own spot first, and then further and further from it.
Vec2 spotIn(const Population& population, std::uint32_t number, std::uint64_t attempt,
            Random random) {
    const float u = random[0].unit();
    const float v = random[1].unit();
    if (population.shape == AreaShape::Painted) {
        constexpr float spread = 0.15F;
        return population.placed(population.spots[number - 1]) +
               spread * static_cast<float>(attempt) * direction(2 * pi * v);
    }
    const Vec2 unit = population.shape == AreaShape::Ellipse ? std::sqrt(u) * direction(2 * pi * v)
                                                             : 2.F * Vec2(u, v) - 1.F;
    return population.placed(unit * population.size / 2.F);
}

bool findSpot(Scattered& one, const Population& population, const Scenery& scenery,
              const auto& accept) {
    for (std::uint64_t attempt = 0; attempt < spotsToTry; ++attempt) {
        const Random random = one.spots[attempt];
        const Upright body =
            standingAt(one.body, spotIn(population, one.member.number, attempt, random),
                       random[2].between(one.body.lowest, one.body.highest), scenery);
        if (accept(Upright{body.position, body.radius + elbowRoom, body.stature})) {
            one.member.body = body;
            return true;
        }
    }
    return false;
}

void claimBareGround(Group& group, Occupancy& claimed, const World& world, const Scenery& scenery,
                     Random random) {
    const Population& population = group.population;
    const Tweaks tweaks = tweaksOf(*world.find(group.handle));
    const std::vector<std::uint32_t> pinned = pinnedMembers(population, tweaks);
    group.pinned = pinned.size();
    int failures = 0;
    for (std::uint32_t number = 1; number <= headCount(population) && failures < failuresWhenFull;
         ++number) {
        const bool elsewhere =
            isErased(population, number) || std::ranges::binary_search(pinned, number);
        if (elsewhere && group.painted()) { // Its spot may have been painted over.
            continue;
        }
        Scattered one{memberOf(world, group.handle, number, tweaks)};
        one.spots = random[one.member.id]["spots"][population.seed];
        one.member.heading = one.spots["heading"].between(0, 360);
        const Agent agent = agentOf(world, one.member, random);
        one.body = agent.body;
        one.member.heading = agent.heading;
        if (!findSpot(one, population, scenery,
                      [&](const Upright& body) { return !claimed.overlapped(body); })) {
            ++failures;
            continue;
        }
        failures = 0;
        claimed.add(one.member.body); // Even if it is elsewhere, or a neighbour would move in.
        if (!elsewhere) {
            group.members.push_back(std::move(one));
        }
    }
}

} // namespace

std::vector<std::uint32_t> pinnedMembers(const Population& population, const Tweaks& tweaks) {
    std::vector<std::uint32_t> numbers;
    for (const auto& [number, tweak] : tweaks) {
        if (tweak->find(keyOf<&Tweak::position>()) != nullptr && number <= headCount(population) &&
            !isErased(population, number)) {
            numbers.push_back(number);
        }
    }
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
    return numbers;
}

void scatterPopulations(Cast& cast, Occupancy placedByHand, const World& world,
                        const Scenery& scenery, Random random) {
    // The painted come first, since the author chose their spots.
    std::map<std::pair<bool, std::string>, Group> groups;
    for (const auto& [handle, record] : world.all(Kind::Population)) {
        const Group group{handle, outlineOf(*record, random[record->text(idKey)])};
        groups[{!group.painted(), group.population.id}] = group;
    }

    Occupancy claimed;
    for (auto& [order, group] : groups) {
        claimBareGround(group, claimed, world, scenery, random);
    }

    const auto isOpen = [&](const Upright& body) {
        return scenery.isFree(body) && !placedByHand.overlapped(body);
    };
    for (auto& [order, group] : groups) {
        const std::string& id = group.population.id;
        std::size_t placed = group.pinned;
        for (Scattered& one : group.members) {
            if (!isOpen(one.member.body)) {
                if (!findSpot(one, group.population, scenery, [&](const Upright& body) {
                        return isOpen(body) && !claimed.overlapped(body);
                    })) {
                    continue;
                }
                claimed.add(one.member.body);
            }
            cast.members.push_back(std::move(one.member));
            ++placed;
        }
        if (const std::uint32_t wanted = membersLeftIn(group.population); placed < wanted) {
            cast.faults.push_back({.severity = Severity::Warning,
                                   .message = say("only {} of the {} members of {} fit; give it "
                                                  "more free ground, or fewer members",
                                                  placed, wanted, inQuotes(id)),
                                   .entity = id});
        }
    }
}

} // namespace populace
