#pragma once

#include "sdk/plugins.h"
#include "sim/setup/spawn.h"
#include "world/memory.h"
#include "world/project.h"

namespace populace {

struct State;

struct StartOptions {
    std::optional<std::uint32_t> seed; ///< Overrides the world's seed.
    Memory memory;
};

/// The root of all of a world's random numbers.
Random randomOf(const World& world, std::optional<std::uint32_t> seed = {});

/// Builds the state at tick 0. Its warnings are those of the spawn list.
Result<State> instantiate(const Project& project, const Plugins& plugins,
                          StartOptions startOptions = {});

/// Loads the ground, walls, props and emitters from a project. Every path is then replanned.
void loadScenery(State& state, const Project& project);

/// Previews the author's change to one agent in a state that has not begun, at a cost that does not
/// grow with the world. Overlaps are not resolved, so the state is then fit to draw but not to run.
void previewAgentEdit(State& state, const World& world, AgentSpawn member);

// The bits of `Identity::tags`. Species share the remaining bits; a collision costs only an extra
// check.
constexpr std::uint32_t visitorTag = 1;
constexpr std::uint32_t namedTag = 2;

} // namespace populace
