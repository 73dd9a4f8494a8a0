#pragma once

#include "navigation/nav_mesh.h"

namespace populace {

/// The portals between polygons of different tiles, each with the polygon that it leads from. Two
/// edges on a border join where they overlap at about one height.
std::vector<std::pair<std::uint32_t, Portal>>
portalsAcrossBorders(std::span<const NavPolygon* const> polygons, const SizeClass& size);

} // namespace populace
