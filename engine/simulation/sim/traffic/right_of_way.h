#pragma once

#include "sim/crowd.h"

namespace populace {

/// Decides who goes, who waits and who makes way.
///
/// Whoever nears a bottleneck, or stalls, takes a ticket. Those who are already going come first,
/// and then the oldest tickets. Each in turn claims its way, unless it would meet an earlier claim
/// head-on. Whoever is in a claim makes way, and hands the claimant's precedence on to those who
/// are in its own way. So the first in the order always gets through, and every ticket comes to be
/// the first. This is priority inheritance with backtracking (Okumura, Machida, Défago and Tamura,
/// 2019), off the grid.
void assignRightOfWay(State& state, const Crowd& crowd, const Intents& intents);

} // namespace populace
