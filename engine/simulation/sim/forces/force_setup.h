#pragma once

#include "sdk/fields.h"
#include "sim/state.h"

namespace populace {

/// The `forces` of the agents that have any, in their order.
using AgentTexts = std::vector<std::pair<Inhabitant, std::string>>;

AgentTexts agentTextsOf(const State& state);

FieldEntity fieldEntityOf(const Prop& prop, const Assets& assets);
std::vector<FieldEntity> fieldEntitiesOf(const State& state, const Project& project,
                                         const AgentTexts& texts);

/// Compiles every forces text, and puts each entity at its authored position. The props that fields
/// move are taken out of the scenery.
void loadForces(State& state, const Project& project, const AgentTexts& texts);

/// Copies the physics state across a live edit, except for entities that the author has moved.
void transferForces(const State& from, State& to);

} // namespace populace
