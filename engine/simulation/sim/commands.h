#pragma once

#include "core/result.h"
#include "sim/state.h"

namespace populace {

/// Applies a command between two ticks. Returns the visitor that it concerns, or `nobody`.
Result<Inhabitant> applyCommand(State& state, const Command& command);

/// Adds an avatar to every array.
Inhabitant addVisitor(State& state, const std::string& id, const Placement& at,
                      const Appearance& appearance);

/// The profile that `addVisitor` would create.
Profile visitorProfile(const Settings& settings, const std::string& id,
                       const Appearance& appearance);

} // namespace populace
