#pragma once

#include "overlays/ground_overlay.h"

namespace populace {

struct State;

constexpr Colour reachableColour = rgb(0x86c77e);   ///< A visitor can walk there from the entry.
constexpr Colour unreachableColour = rgb(0xf0b840); ///< One could stand there, but not get there.
constexpr Colour blockedColour = rgb(0xd9604c);

/// An overlay in those colours of the ground near a place. If the ground is too large to flood-fill
/// whole, all free ground counts as reachable.
GroundOverlay walkableOverlay(const State& state, Vec2 near);

/// Whether the ground is small enough for one overlay, so that `near` makes no difference.
bool overlayCoversWholeGround(const State& state);

} // namespace populace
