#pragma once

#include "world/project.h"

namespace populace {

/// One use of a model that needs a collider.
struct ColliderUse {
    std::string model;
    std::shared_ptr<const Mesh> mesh;
    float scale = 1;

    auto operator<=>(const ColliderUse&) const = default;
};

/// The uses of those models whose colliders take too long to build between two frames. Sorted.
std::vector<ColliderUse> largeCollidersOf(const Project& project);

} // namespace populace
