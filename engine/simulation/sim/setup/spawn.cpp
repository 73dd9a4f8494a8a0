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

/// `start` is where the agent was put.
void reportBadStart(SpawnList& spawns, const Agent& agent, const BodyCylinder& start,
                    const Scenery& scenery) {
    const BodyCylinder written =
        standingAt(agent.body, onGround(agent.position), agent.position.y, scenery);
    const std::string* obstacle = scenery.obstacleAt(written);
    if (!scenery.ground().contains(onGround(written.position))) {
        addSpawnWarning(spawns, agent.id,
                        say("{} starts off the ground; move it, or make the ground larger",
                            inQuotes(agent.id)));
    } else if (!start.airborne && std::abs(start.position.y - written.position.y) > maxStepHeight &&
               std::abs(start.position.y - agent.position.y) > maxStepHeight) {
        addSpawnWarning(
            spawns, agent.id,
            obstacle != nullptr
                ? say("{} starts inside {}, and is moved to the floor at {:.1f} m; move "
                      "one of them",
                      inQuotes(agent.id), inQuotes(*obstacle), start.position.y)
                : say("{} has nowhere to stand, and is moved to the floor at {:.1f} m; "
                      "move it",
                      inQuotes(agent.id), start.position.y));
    } else if (obstacle != nullptr &&
               start.position != atHeight(onGround(agent.position), start.position.y)) {
        addSpawnWarning(
            spawns, agent.id,
            say("{} starts inside {}; move one of them", inQuotes(agent.id), inQuotes(*obstacle)));
    } else if (!start.airborne && std::abs(start.position.y - agent.position.y) > 1.5F &&
               scenery.floorsFor(start).size() > 1) {
        addSpawnWarning(
            spawns, agent.id,
            say("{} has no floor at {:.1f} m, and is moved to the one at {:.1f} m; set its "
                "height",
                inQuotes(agent.id), agent.position.y, start.position.y));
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
            members.back().group = Grouping(*record, random).placeOf(number);
        }
    }
    sortByOriginalId(members);
    return members;
}

/// A smaller member of the species, with a larger head for its size.
void makeChild(Agent& agent, Random random) {
    const float scale = random.between(0.6F, 0.78F);
    agent.body.height = std::max(scale * agent.body.height, 0.2F);
    agent.body.radius = std::max(0.75F * agent.body.radius, 0.05F);
    agent.genes.head = std::max(agent.genes.head, 1.5F - scale);
}

/// Each tick reads the state in the order of the neighbour grid. A crowd that outgrows the caches
/// is therefore stored in about that order, by where it starts.
void sortByPlaceIfLarge(std::vector<AgentSpawn>& members) {
    constexpr std::size_t largestUnsorted = 20'000;
    constexpr float stripDepth = 5;
    if (members.size() > largestUnsorted) {
        std::ranges::stable_sort(members, {}, [](const AgentSpawn& member) {
            return std::pair(std::floor(member.body.position.z / stripDepth),
                             member.body.position.x);
        });
    }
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
    member.heading = agent.heading;
    member.body = standingAtAuthored(agent.body, agent.position, scenery);
    if (!scenery.isFree(member.body)) {
        member.body = freePlaceNear(agent.body, agent.position, scenery);
    }
}

SpawnList buildSpawnList(const World& world, const Scenery& scenery, std::span<const Spot> seats,
                         Random random) {
    SpawnList spawns{authoredSpawns(world, random)};
    Occupancy taken;
    for (AgentSpawn& member : spawns.members) {
        const Agent agent = resolveAgent(world, member, random);
        placeAtAuthoredPosition(member, agent, scenery);
        reportBadStart(spawns, agent, member.body, scenery);
        if (const auto other = taken.findOverlap(member.body)) {
            addSpawnWarning(spawns, member.id,
                            say("{} starts overlapping {}; move them apart", inQuotes(member.id),
                                inQuotes(spawns.members[*other].id)));
        }
        taken.add(member.body);
    }
    if (!world.all(Kind::Population).empty()) {
        scatterPopulations(spawns, std::move(taken), world, scenery, seats, random);
        sortByOriginalId(spawns.members);
    }
    sortByPlaceIfLarge(spawns.members);
    return spawns;
}

Agent resolveAgent(const World& world, const AgentSpawn& member, Random random) {
    const Record& own = *world.find(member.source);
    const Random draws = random[originalIdOf(member)];
    Agent agent;
    agent.heading = member.heading;
    agent.genes = randomGenes(draws["inborn"]);
    const Grouping grouping(own, random);
    const GroupRole role = member.group ? member.group->role : grouping.placeOf(member.number).role;
    const std::string& species =
        role == GroupRole::Dog ? grouping.dogs() : own.text(keyOf<&Agent::species>());
    if (isStream(member.source.kind)) { // Strangers on their way somewhere are no flock.
        agent.flock.calm = 0;
    }
    const std::vector<const Record*> chain = inheritanceChain(world, species);
    const auto take = [&](const Record& traits) {
        overlay(agent, traits, draws);
        if (namesOneCharacter(traits)) {
            agent.looks.characters.clear();
        }
    };
    for (const Record* ancestor : chain | std::views::reverse) {
        take(*ancestor);
    }
    if (member.number == 0) {
        take(own);
    } else if (const Value* routine = own.find(keyOf<&Population::routine>())) {
        overlay(agent.routine, std::get<Record>(*routine), draws["routine"]);
    }
    if (role == GroupRole::Child) {
        makeChild(agent, draws["child"]);
    }
    for (const Record* tweak : member.tweaks) {
        take(*tweak);
    }
    drawLooks(agent, draws);
    agent.id = member.id;
    agent.originalId = member.originalId;
    agent.species = species;
    drawLocomotionSet(agent.animation, draws["locomotion"]);
    if (agent.body.lowest > agent.body.highest) {
        std::swap(agent.body.lowest, agent.body.highest);
    }
    return agent;
}

BodyCylinder standingAt(const Body& body, Vec2 point, float height, const Scenery& scenery) {
    if (body.travel == Locomotion::Walk) {
        return {scenery.onFloor(atHeight(point, height)), body.radius, body.stature()};
    }
    const float wanted = std::clamp(height, body.lowest, body.highest);
    const float ground = scenery.hasGroundModel() ? scenery.floorBelow(atHeight(point, wanted)) : 0;
    return {atHeight(point, std::max(wanted, ground)), body.radius, body.stature(), true};
}

BodyCylinder standingAtAuthored(const Body& body, const Vec3& position, const Scenery& scenery) {
    BodyCylinder standing = standingAt(body, onGround(position), position.y, scenery);
    if (!standing.airborne) {
        standing.position.y = scenery.chooseFloor(standing.at(position));
    }
    return standing;
}

BodyCylinder freePlaceNear(const Body& body, const Vec3& position, const Scenery& scenery,
                           float step, const std::function<bool(const BodyCylinder&)>& accept) {
    const Vec2 start = scenery.ground().widened(-body.radius).nearestTo(onGround(position));
    const float height = standingAtAuthored(body, atHeight(start, position.y), scenery).position.y;
    const auto at = [&](Vec2 point) { return standingAt(body, point, height, scenery); };
    const auto search = [&](float reach, float maxRise) {
        return findFreePosition(start, step, reach, [&](Vec2 point) {
            const BodyCylinder there = at(point);
            return std::abs(there.position.y - height) <= maxRise && scenery.isFree(there) &&
                   (!accept || accept(there));
        });
    };
    const auto onItsFloor = search(10, maxStepHeight);
    return at(onItsFloor ? *onItsFloor : search(1000, Scenery::anyHeight.to).value_or(start));
}

Vec3 entryPosition(const Settings& settings) {
    const float depth = settings.ground.size.y / 2;
    return settings.entry.position.value_or(Vec3(0, 0, std::min(2.F, depth / 2) - depth));
}

} // namespace populace
