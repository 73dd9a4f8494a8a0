#pragma once

#include "sim/traffic/claims.h"

namespace populace {

/// Finds an agent a step that takes it out of a claim: aside if there is room, and else back along
/// the claim. Whoever is in the way of that step makes way in turn, with the same precedence.
/// Returns false, and marks it cornered, if there is no such step.
bool makeWay(Parties& parties, Inhabitant agent, const Claim& claim);

} // namespace populace
