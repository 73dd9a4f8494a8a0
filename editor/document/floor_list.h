#pragma once

#include "navigation/navigation.h"

namespace populace {

/// The navigation mesh of a visitor's body. It is empty if `progress` cancels it.
const NavMesh& visitorNavMesh(Navigation& navigation, const std::shared_ptr<const Scenery>& scenery,
                              const ProgressReport& progress = {});

/// Whether there may be a floor a storey above or below the ground.
bool mayHaveStoreys(const Scenery& scenery);

/// The heights of a level's storeys, ascending. Each is the largest level floor within headroom of
/// itself, so landings and furniture are not listed.
std::vector<float> findFloors(const NavMesh& mesh, const Scenery& scenery);

} // namespace populace
