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

/// Reads every text, and puts each thing where its author did. The props that fields move are
/// taken out of the scenery.
void loadForces(State& state, const Project& project, const AgentTexts& texts);

/// Each thing carries on as it was, unless the author has moved it.
void transferForces(const State& from, State& to);

} // namespace populace
