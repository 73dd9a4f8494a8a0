#pragma once

#include "core/diagnostic.h"
#include "spatial/scenery.h"

namespace populace {

/// One agent of a world, written out or scattered, and where it starts.
struct CastMember {
    std::string id;
    Handle source;            ///< Its own entity, or its population.
    std::uint32_t number = 0; ///< Within its population; 0 for an agent of its own.
    Upright body;
    float heading = 0; ///< In degrees.
};

struct Cast {
    std::vector<CastMember> members; ///< In the order of their ids.
    /// Warnings of starts that overlap, are inside something or off the ground, and of
    /// populations that do not fit. Each has been mended as well as it can be.
    Diagnostics faults;
};

Cast castOf(const World& world, const Scenery& scenery, Random random);

/// Every value of a member: its own or its tweak's, else its species', else the default.
Agent agentOf(const World& world, const CastMember& member, Random random);

/// Where a body rests at a point: on the ground, or as near to `height` as its band allows.
Upright standingAt(const Body& body, Vec2 point, float height, const Scenery& scenery);

/// Where visitors arrive, before free ground is looked for.
Vec2 entryOf(const Settings& settings);

} // namespace populace
