#pragma once

#include "core/diagnostic.h"
#include "spatial/scenery.h"
#include "world/members.h"

#include <functional>

namespace populace {

struct Spot;

/// One agent of a world, placed by the author or scattered, and where it starts.
struct AgentSpawn {
    std::string id;
    Handle source;            ///< Its own entity, or its population, source or walkway.
    std::uint32_t number = 0; ///< Within its population; 0 for an agent of its own.
    BodyCylinder body;
    float heading = 0; ///< In degrees.
    std::vector<const Record*> tweaks;
    std::string originalId;           ///< Empty unless it, or its population, has been renamed.
    std::optional<GroupPlace> group;  ///< It is worked out when needed, if it is not given.
    std::optional<std::int32_t> seat; ///< The `Spot` that it sits on, if its population sits.
};

/// An agent of its own, not yet placed.
AgentSpawn agentSpawn(const World& world, Handle agent);

/// One member of a population, not yet placed.
AgentSpawn memberSpawn(const World& world, Handle population, std::uint32_t number,
                       const Tweaks& tweaks);

/// Places an agent at its authored position, or at the nearest free one.
void placeAtAuthoredPosition(AgentSpawn& member, const Agent& agent, const Scenery& scenery);

struct SpawnList {
    std::vector<AgentSpawn> members; ///< In the order of their original ids.
    /// Warnings of starts that overlap, are inside something or off the ground, and of populations
    /// that do not fit. Each has been fixed as far as possible.
    Diagnostics warnings;
};

SpawnList buildSpawnList(const World& world, const Scenery& scenery, std::span<const Spot> seats,
                         Random random);

/// Resolves every value of an agent: its own or its tweak's, else its nearest species', else the
/// default.
Agent resolveAgent(const World& world, const AgentSpawn& member, Random random);

/// Where a body rests at a point: on the floor that is nearest to `height`, or as near to that as
/// its band allows.
BodyCylinder standingAt(const Body& body, Vec2 point, float height, const Scenery& scenery);

/// The same for a position that an author gave. A floor with no room for the body is passed over.
BodyCylinder standingAtAuthored(const Body& body, const Vec3& position, const Scenery& scenery);

/// The nearest place to an authored one that is free and that `accept` takes, on the same floor if
/// there is one near. It tries rings `step` apart.
BodyCylinder freePlaceNear(const Body& body, const Vec3& position, const Scenery& scenery,
                           float step = 0.1F,
                           const std::function<bool(const BodyCylinder&)>& accept = {});

/// Where visitors arrive, before a free place is looked for.
Vec3 entryPosition(const Settings& settings);

} // namespace populace
