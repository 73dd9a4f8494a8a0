#pragma once

#include "bodies/imported/spring_rig.h"

// Springs and colliders for a figure whose file gives none.

namespace populace {

using LinksByJoint = std::vector<std::optional<SpringLink>>;

/// The settings that suit hair, a tail or cloth, whichever the joint's name suggests.
SpringLink usualSpringFor(const Joint& joint);

/// The joints that are named as hair, a tail, a cape or a skirt, and all below them.
LinksByJoint findSprings(const RestShape& shape);

/// The bone of a found spring: to its child, or else through its vertices. All are given from its
/// joint. Zero if the vertices lie all round the joint, as those of a wig do.
Vec3 foundBone(std::span<const Vec3> flesh, const std::optional<Vec3>& child);

/// Capsules in model space that fit the legs, and a human figure's trunk and head.
std::vector<SpringCollider> findBodyColliders(const RestShape& shape, const LinksByJoint& links);

} // namespace populace
