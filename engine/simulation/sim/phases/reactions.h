#pragma once

#include "sim/phases/intent.h"

namespace populace {

/// Replaces the intent of each agent that is attracted, scared, or withdrawing after either.
void actOnFeelings(const State& state, Intents& intents);

/// Replaces the intent of each possessed agent. Its body's limits and avoidance still apply.
void applyPossessionInput(const State& state, Intents& intents);

/// The unit direction nearest to `away` in which the agent has room to run.
Vec2 escapeDirection(const State& state, Inhabitant agent, Vec2 away);

} // namespace populace
