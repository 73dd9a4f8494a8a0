#include "sim/setup/spawn.h"

#include "core/language.h"
#include "schema/describe.h"
#include "sim/setup/scatter.h"
#include "world/inheritance.h"
#include "world/original_ids.h"
#include "world/references.h"

#include <ranges>

namespace populace {
namespace {

constexpr std::size_t maxSpawnWarnings = 100;

void addSpawnWarning(SpawnList& spawns, const std::string& id, const std::string& fault) {
    if (spawns.warnings.size() <= maxSpawnWarnings) {
        const bool last = spawns.warnings.size() == maxSpawnWarnings;
        spawns.warnings.push_back(
            {.severity = Severity::Warning,
             .message = last ? say("more start positions are invalid; only the first {} are listed",
                                   maxSpawnWarnings)
                             : fault,
             .entity = id});
    }
}

void reportBadStart(SpawnList& spawns, const Agent& agent, const Scenery& scenery) {
    const BodyCylinder written =
        standingAt(agent.body, onGround(agent.position), agent.position.y, scenery);
    if (!scenery.ground().contains(onGround(written.position))) {
        addSpawnWarning(spawns, agent.id,
                        say("{} starts off the ground; move it, or make the ground larger",
                            inQuotes(agent.id)));
    } else if (const Solid* solid = scenery.solidAt(written)) {
        addSpawnWarning(
            spawns, agent.id,
            say("{} starts inside {}; move one of them", inQuotes(agent.id), inQuotes(solid->id)));
    }
}

void sortByOriginalId(std::vector<AgentSpawn>& members) {
    std::ranges::sort(members, {}, [](const AgentSpawn& member) {
        return std::tie(originalIdOf(member), member.id);
    });
}

/// The agents that the author placed, as opposed to the scattered ones.
std::vector<AgentSpawn> authoredSpawns(const World& world, Random random) {
    std::vector<AgentSpawn> members;
    members.reserve(world.all(Kind::Agent).size());
    for (const auto& [handle, record] : world.all(Kind::Agent)) {
        members.push_back(agentSpawn(world, handle));
    }
    for (const auto& [handle, record] : world.all(Kind::Population)) {
        const Tweaks tweaks = tweaksOf(*record);
        for (const std::uint32_t number :
             pinnedMembers(resolveWithoutTweaks(*record, random[originalIdOf(*record)]), tweaks)) {
            members.push_back(memberSpawn(world, handle, number, tweaks));
        }
    }
    sortByOriginalId(members);
    return members;
}

} // namespace

AgentSpawn agentSpawn(const World& world, Handle agent) {
    const Record& record = *world.find(agent);
    return {.id = record.text(idKey), .source = agent, .originalId = record.text(originalIdKey)};
}

AgentSpawn memberSpawn(const World& world, Handle population, std::uint32_t number,
                       const Tweaks& tweaks) {
    const Record& record = *world.find(population);
    AgentSpawn member{memberId(record.text(idKey), number), population, number};
    if (const std::string& original = record.text(originalIdKey); !original.empty()) {
        member.originalId = memberId(original, number);
    }
    for (auto [tweak, end] = tweaks.equal_range(number); tweak != end; ++tweak) {
        member.tweaks.push_back(tweak->second);
    }
    return member;
}

void placeAtAuthoredPosition(AgentSpawn& member, const Agent& agent, const Scenery& scenery) {
    const auto at = [&](Vec2 point) {
        return standingAt(agent.body, point, agent.position.y, scenery);
    };
    member.heading = agent.heading;
    member.body = at(onGround(agent.position));
    if (!scenery.isFree(member.body)) {
        const Vec2 onTheGround =
            scenery.ground().widened(-agent.body.radius).nearestTo(onGround(agent.position));
        const auto free = findFreePosition(onTheGround, 0.1F, 1000,
                                           [&](Vec2 point) { return scenery.isFree(at(point)); });
        member.body = at(free.value_or(onTheGround));
    }
}

SpawnList buildSpawnList(const World& world, const Scenery& scenery, Random random) {
    SpawnList spawns{authoredSpawns(world, random)};
    Occupancy taken;
    for (AgentSpawn& member : spawns.members) {
        const Agent agent = resolveAgent(world, member, random);
        reportBadStart(spawns, agent, scenery);
        placeAtAuthoredPosition(member, agent, scenery);
        if (const auto other = taken.findOverlap(member.body)) {
            addSpawnWarning(spawns, member.id,
                            say("{} starts overlapping {}; move them apart", inQuotes(member.id),
                                inQuotes(spawns.members[*other].id)));
        }
        taken.add(member.body);
    }
    if (!world.all(Kind::Population).empty()) {
        scatterPopulations(spawns, std::move(taken), world, scenery, random);
        sortByOriginalId(spawns.members);
    }
    return spawns;
}

Agent resolveAgent(const World& world, const AgentSpawn& member, Random random) {
    const Record& own = *world.find(member.source);
    const Random draws = random[originalIdOf(member)];
    Agent agent;
    agent.heading = member.heading;
    agent.genes = randomGenes(draws["inborn"]);
    const std::string& species = own.text(keyOf<&Agent::species>());
    const std::vector<const Record*> chain = inheritanceChain(world, species);
    for (const Record* ancestor : chain | std::views::reverse) {
        overlay(agent, *ancestor, draws);
    }
    if (member.number == 0) {
        overlay(agent, own, draws);
    }
    for (const Record* tweak : member.tweaks) {
        overlay(agent, *tweak, draws);
    }
    agent.id = member.id;
    agent.originalId = member.originalId;
    agent.species = species;
    if (agent.body.lowest > agent.body.highest) {
        std::swap(agent.body.lowest, agent.body.highest);
    }
    return agent;
}

BodyCylinder standingAt(const Body& body, Vec2 point, float height, const Scenery& scenery) {
    const float ground = scenery.terrain().heightAt(point);
    const float feet = body.travel == Locomotion::Walk
                           ? ground
                           : std::max(ground, std::clamp(height, body.lowest, body.highest));
    return {atHeight(point, feet), body.radius, body.stature()};
}

Vec2 entryPosition(const Settings& settings) {
    const float depth = settings.ground.size.y / 2;
    return settings.entry.position ? onGround(*settings.entry.position)
                                   : Vec2(0, std::min(2.F, depth / 2) - depth);
}

} // namespace populace
