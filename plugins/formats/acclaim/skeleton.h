#pragma once

#include "asset/rig.h"
#include "core/diagnostic.h"

namespace populace::acclaim {

/// A degree of freedom: what one of a bone's values drives.
struct Dof {
    enum class Kind { Translation, Rotation, Length };

    Kind kind = Kind::Rotation;
    int axis = 0; ///< 0, 1 or 2 for X, Y or Z.
};

struct Bone {
    std::string name;
    SourceLocation mark;
    int parent = noJoint;
    Vec3 direction{0}; ///< In the world's axes, at rest.
    float length = 0;
    Quat axes{1, 0, 0, 0}; ///< The axes of its degrees of freedom.
    std::vector<Dof> dofs; ///< In the order of its values.
};

struct Skeleton {
    std::vector<Bone> bones;      ///< The root is first, and every bone comes after its parent.
    Vec3 position{0};             ///< Of the root.
    float angleUnit = radians(1); ///< In radians.
};

/// `before`, and then a turn of `angle` radians about a fixed axis.
Quat turned(const Quat& before, int axis, float angle);

/// A joint where each bone starts, in the bones' order, and then a tip for each that ends a chain.
Rig rigOf(const Skeleton& skeleton);

/// One value for each degree of freedom of each bone, with angles in radians.
using Values = std::vector<std::vector<float>>;

/// Fills in one transform for each joint of the skeleton's rig.
void poseFrom(const Values& values, const Skeleton& skeleton, const Rig& rig,
              std::span<Transform> pose);

} // namespace populace::acclaim
