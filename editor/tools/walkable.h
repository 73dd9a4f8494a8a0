#pragma once

#include "sim/state.h"
#include "tools/carpet.h"

namespace populace {

constexpr Colour reachableColour = rgb(0x86c77e);   ///< A visitor can walk there from the entry.
constexpr Colour unreachableColour = rgb(0xf0b840); ///< One could stand there, but not get there.
constexpr Colour blockedColour = rgb(0xd9604c);

/// A carpet of those colours over the ground near a place. If the ground
/// is too large to be searched whole, all that is free counts as reached.
GroundOverlay walkableOverlay(const State& state, Vec2 near);

/// Whether the carpet of this state is the same for every place.
bool overlayCoversWholeGround(const State& state);

} // namespace populace
