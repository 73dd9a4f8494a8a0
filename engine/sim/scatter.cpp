#include "sim/scatter.h"

#include "schema/describe.h"
#include "world/references.h"

#include <fmt/core.h>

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
};

Vec2 spotIn(const Population& population, Random random) {
    const float u = random[0].unit();
    const float v = random[1].unit();
    const Vec2 unit = population.shape == AreaShape::Ellipse ? std::sqrt(u) * direction(2 * pi * v)
                                                             : 2.F * Vec2(u, v) - 1.F;
    return onGround(population.position) + unit * population.size / 2.F;
}

bool findSpot(Scattered& one, const Population& population, const Scenery& scenery,
              const auto& accept) {
    for (std::uint64_t attempt = 0; attempt < spotsToTry; ++attempt) {
        const Random random = one.spots[attempt];
        const Upright body =
            standingAt(one.body, spotIn(population, random),
                       random[2].between(one.body.lowest, one.body.highest), scenery);
        if (accept(Upright{body.position, body.radius + elbowRoom, body.stature})) {
            one.member.body = body;
            return true;
        }
    }
    return false;
}

void claimBareGround(Group& group, Occupancy& claimed, std::size_t room, const World& world,
                     const Scenery& scenery, Random random) {
    const Population& population = group.population;
    const std::vector<std::uint32_t> pinned = pinnedMembers(population);
    group.pinned = pinned.size();
    int failures = 0;
    for (std::uint32_t number = 1; number <= headCount(population) && failures < failuresWhenFull &&
                                   group.members.size() < room;
         ++number) {
        Scattered one{{memberId(population.id, number), group.handle, number}};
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
        claimed.add(one.member.body); // Even for a pinned one, or a neighbour would move in.
        if (!std::ranges::binary_search(pinned, number)) {
            group.members.push_back(std::move(one));
        }
    }
}

} // namespace

std::uint32_t headCount(const Population& population) {
    if (!population.density) {
        return population.count;
    }
    const float area = population.size.x * population.size.y *
                       (population.shape == AreaShape::Ellipse ? pi / 4 : 1);
    return static_cast<std::uint32_t>(
        std::lround(std::min(area * *population.density, float{mostAgents})));
}

std::vector<std::uint32_t> pinnedMembers(const Population& population) {
    std::vector<std::uint32_t> numbers;
    for (const Tweak& tweak : population.tweaks) {
        if (tweak.position && tweak.member <= headCount(population)) {
            numbers.push_back(tweak.member);
        }
    }
    std::ranges::sort(numbers);
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
    return numbers;
}

void scatterPopulations(Cast& cast, Occupancy placedByHand, const World& world,
                        const Scenery& scenery, Random random) {
    std::map<std::string, Group> groups;
    for (const auto& [handle, record] : world.all(Kind::Population)) {
        groups[record->text(idKey)] = {handle,
                                       resolve<Population>(*record, random[record->text(idKey)])};
    }
    Occupancy claimed;
    std::size_t room = mostAgents - std::min<std::size_t>(mostAgents, cast.members.size());
    for (auto& [id, group] : groups) {
        claimBareGround(group, claimed, room, world, scenery, random);
        room -= group.members.size();
    }

    const auto isOpen = [&](const Upright& body) {
        return scenery.isFree(body) && !placedByHand.overlapped(body);
    };
    for (auto& [id, group] : groups) {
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
        if (placed < headCount(group.population)) {
            cast.faults.push_back(
                {.severity = Severity::Warning,
                 .message = fmt::format(
                     "only {} of the {} members of {} fit; {}", placed, headCount(group.population),
                     inQuotes(id),
                     room == 0 ? fmt::format("a world holds at most {} agents", mostAgents)
                               : "give it more free ground, or fewer members"),
                 .entity = id});
        }
    }
}

} // namespace populace
