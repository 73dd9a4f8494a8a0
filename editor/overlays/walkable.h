#pragma once

#include "navigation/nav_mesh.h"
#include "overlays/ground_overlay.h"

namespace populace {

constexpr Colour reachableColour = rgb(0x86c77e);   ///< A visitor can walk there from the entry.
constexpr Colour unreachableColour = rgb(0xf0b840); ///< One could stand there, but not get there.

/// The polygons of a navigation mesh in those colours, on every floor.
GroundOverlay walkableOverlay(const NavMesh& mesh, const Scenery& scenery, const Vec3& entry);

} // namespace populace
