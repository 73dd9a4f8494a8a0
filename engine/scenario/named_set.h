#pragma once

#include "core/result.h"
#include "tick/frame.h"
#include "world/visit.h"
#include "world/world.h"

#include <span>

namespace populace {

struct State;

/// All whom a name in a sentence stands for: an inhabitant, a population, a source, a walkway, a
/// species with its kin, or avatars.
struct NamedSet {
    std::vector<std::string> ids;
    /// The first index and the size of each pool whose newcomers belong.
    std::vector<std::pair<Inhabitant, std::uint32_t>> pools;

    bool empty() const { return ids.empty() && pools.empty(); }
    /// Those who are in the world, and those who left it by these events.
    std::vector<Inhabitant> find(const State& state, std::span<const Event> events = {}) const;
};

/// Fails if it names nobody in the world or the visit.
Result<NamedSet> namedSetOf(const std::string& name, const World& world, const State& state,
                            const Visit& visit);

} // namespace populace
