#pragma once

#include "sdk/writer.h"

#include <optional>

namespace populace::writers {

/// A joint as BVH has it, which is with no rotation at rest. Lengths are in metres.
struct BvhJoint {
    std::string name;
    /// Its index in the rig; none for a root that joins several.
    std::optional<std::size_t> source;
    std::size_t depth = 0;
    Quat parentAxes{1, 0, 0, 0}; ///< The parent's rest rotation, in the figure's axes.
    Quat ownAxes{1, 0, 0, 0};
    Vec3 offset{0};
    bool hasPositionChannels = false;
    std::optional<Vec3> endSite;

    /// Converts a local transform of the rig's joint to this joint's axes.
    Transform converted(const Transform& local) const {
        return {parentAxes * local.translation,
                parentAxes * local.rotation * glm::conjugate(ownAxes)};
    }
};

/// The joints in file order, which is depth first.
std::vector<BvhJoint> bvhJointsOf(const BakedFigure& figure);

} // namespace populace::writers
