#include "sim/cast.h"

#include "core/language.h"
#include "schema/describe.h"
#include "sim/scatter.h"
#include "world/lineage.h"
#include "world/references.h"

#include <ranges>

namespace populace {
namespace {

constexpr std::size_t mostFaults = 100;

void report(Cast& cast, const std::string& id, const std::string& fault) {
    if (cast.faults.size() <= mostFaults) {
        const bool last = cast.faults.size() == mostFaults;
        cast.faults.push_back(
            {.severity = Severity::Warning,
             .message =
                 last ? say("more starts are at fault; only the first {} are listed", mostFaults)
                      : fault,
             .entity = id});
    }
}

void reportBadStart(Cast& cast, const Agent& agent, const Scenery& scenery) {
    const Upright written =
        standingAt(agent.body, onGround(agent.position), agent.position.y, scenery);
    if (!scenery.ground().holds(onGround(written.position))) {
        report(cast, agent.id,
               say("{} starts off the ground; move it, or make the ground larger",
                   inQuotes(agent.id)));
    } else if (const Solid* solid = scenery.solidAt(written)) {
        report(
            cast, agent.id,
            say("{} starts inside {}; move one of them", inQuotes(agent.id), inQuotes(solid->id)));
    }
}

/// Those whom the author put in place, as opposed to those who are scattered.
std::vector<CastMember> placedByHand(const World& world, Random random) {
    std::vector<CastMember> members;
    members.reserve(world.all(Kind::Agent).size());
    for (const auto& [handle, record] : world.all(Kind::Agent)) {
        members.push_back({record->text(idKey), handle});
    }
    for (const auto& [handle, record] : world.all(Kind::Population)) {
        const Tweaks tweaks = tweaksOf(*record);
        for (const std::uint32_t number :
             pinnedMembers(outlineOf(*record, random[record->text(idKey)]), tweaks)) {
            members.push_back(memberOf(world, handle, number, tweaks));
        }
    }
    std::ranges::sort(members, {}, &CastMember::id);
    return members;
}

} // namespace

CastMember memberOf(const World& world, Handle population, std::uint32_t number,
                    const Tweaks& tweaks) {
    CastMember member{memberId(world.find(population)->text(idKey), number), population, number};
    for (auto [tweak, end] = tweaks.equal_range(number); tweak != end; ++tweak) {
        member.tweaks.push_back(tweak->second);
    }
    return member;
}

void placeByHand(CastMember& member, const Agent& agent, const Scenery& scenery) {
    const auto at = [&](Vec2 point) {
        return standingAt(agent.body, point, agent.position.y, scenery);
    };
    member.heading = agent.heading;
    member.body = at(onGround(agent.position));
    if (!scenery.isFree(member.body)) {
        const Vec2 onTheGround =
            scenery.ground().widened(-agent.body.radius).nearestTo(onGround(agent.position));
        const auto free = freeSpotNear(onTheGround, 0.1F, 1000,
                                       [&](Vec2 point) { return scenery.isFree(at(point)); });
        member.body = at(free.value_or(onTheGround));
    }
}

Cast castOf(const World& world, const Scenery& scenery, Random random) {
    Cast cast{placedByHand(world, random)};
    Occupancy taken;
    for (CastMember& member : cast.members) {
        const Agent agent = agentOf(world, member, random);
        reportBadStart(cast, agent, scenery);
        placeByHand(member, agent, scenery);
        if (const auto other = taken.overlapped(member.body)) {
            report(cast, member.id,
                   say("{} starts overlapping {}; move them apart", inQuotes(member.id),
                       inQuotes(cast.members[*other].id)));
        }
        taken.add(member.body);
    }
    if (!world.all(Kind::Population).empty()) {
        scatterPopulations(cast, std::move(taken), world, scenery, random);
        std::ranges::sort(cast.members, {}, &CastMember::id);
    }
    return cast;
}

Agent agentOf(const World& world, const CastMember& member, Random random) {
    const Record& own = *world.find(member.source);
    const Random draws = random[member.id];
    Agent agent;
    agent.heading = member.heading;
    agent.genes = drawnGenes(draws["inborn"]);
    const std::string& species = own.text(keyOf<&Agent::species>());
    const std::vector<const Record*> lineage = lineageOf(world, species);
    for (const Record* ancestor : lineage | std::views::reverse) {
        overlay(agent, *ancestor, draws);
    }
    if (member.number == 0) {
        overlay(agent, own, draws);
    }
    for (const Record* tweak : member.tweaks) {
        overlay(agent, *tweak, draws);
    }
    agent.id = member.id;
    agent.species = species;
    if (agent.body.lowest > agent.body.highest) {
        std::swap(agent.body.lowest, agent.body.highest);
    }
    return agent;
}

Upright standingAt(const Body& body, Vec2 point, float height, const Scenery& scenery) {
    const float ground = scenery.terrain().heightAt(point);
    const float feet = body.travel == Travel::Walk
                           ? ground
                           : std::max(ground, std::clamp(height, body.lowest, body.highest));
    return {atHeight(point, feet), body.radius, body.stature()};
}

Vec2 entryOf(const Settings& settings) {
    const float depth = settings.ground.size.y / 2;
    return settings.entry.position ? onGround(*settings.entry.position)
                                   : Vec2(0, std::min(2.F, depth / 2) - depth);
}

} // namespace populace
