#pragma once

#include "bodies/imported/rest_shape.h"
#include "world/body_entry.h"

namespace populace {

/// A collider, and how far from its axis one spring stays.
struct SpringContact {
    std::size_t collider = 0;
    float distance = 0;
};

/// A joint that swings. Its stiffness, drag and gravity mean what they do in a VRM.
struct SpringLink {
    std::size_t joint = 0;
    float stiffness = 0;
    float drag = 0;
    float radius = 0;
    Vec3 gravity{0};
    float wind = 1;       ///< The share of the figure's speed that its drag feels.
    bool centred = false; ///< As in a `SpringJoint`.
    /// It was found, and is not a VRM's own. It then rests as it was modelled, keeps out of the
    /// ground, and yields to a clip that moves it.
    bool isFound = false;

    std::size_t root = 0; ///< The first joint of its chain.
    Vec3 tail{0}; ///< The end of its bone, in its own axes. Zero if it only carries other links.
    Vec3 pull{0}; ///< The force that holds it in its pose, in its own axes.
    std::vector<SpringContact> contacts;
};

/// The springs of an imported body, in the axes and units of its rig.
struct SpringRig {
    std::vector<SpringLink> links;         ///< In the order of their joints.
    std::vector<SpringCollider> colliders; ///< With their ends in their joints' own axes.
    /// For each of the asset's clips, whether it moves the chain that starts at each joint.
    std::vector<std::vector<bool>> animatedChains;
};

/// A VRM's own springs, or else those that the joints' names suggest; changed by the settings.
SpringRig springRigOf(const RestShape& shape, std::span<const SpringSettings> settings);

Vec3 closestOnAxis(const SpringCollider& collider, const Vec3& point);

} // namespace populace
