#pragma once

#include "sdk/plugins.h"
#include "sim/cast.h"
#include "sim/state.h"

namespace populace {

struct StartOptions {
    std::optional<std::uint32_t> seed; ///< In place of the world's own.
    Memory memory;
};

/// The stream that all of a world's chance comes from.
Random randomOf(const World& world, std::optional<std::uint32_t> seed = {});

/// The state at tick 0. Its warnings are the cast's faults.
Result<State> instantiate(const Project& project, const Plugins& plugins,
                          StartOptions startOptions = {});

/// Takes the ground, walls, props and emitters from a project. Every way is then planned anew.
void loadScenery(State& state, const Project& project);

/// Shows the author's change to one agent in a state that has not begun, at a cost that does not
/// grow with the world. Nobody makes room for it, so the state is then fit to look at, not to run.
void previewAgentEdit(State& state, const World& world, AgentSpawn member);

// The bits of `Identity::tags`. Species share the others, which costs only a second look.
constexpr std::uint32_t visitorTag = 1;
constexpr std::uint32_t namedTag = 2;

} // namespace populace
