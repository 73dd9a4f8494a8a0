#pragma once

#include "sdk/writer.h"

#include <optional>

namespace populace::writers {

/// A joint as BVH has it, which is with no rotation at rest. Lengths are in metres.
struct BvhJoint {
    std::string name;
    std::optional<std::size_t> source; ///< In the rig. A root made to join several has none.
    std::size_t depth = 0;
    Quat parentAxes{1, 0, 0, 0}; ///< At rest, in the figure's.
    Quat ownAxes{1, 0, 0, 0};
    Vec3 offset{0};
    bool hasPositionChannels = false; ///< It needs position channels.
    std::optional<Vec3> endSite;

    /// Takes a transform of the rig's joint to this one.
    Transform converted(const Transform& local) const {
        return {parentAxes * local.translation,
                parentAxes * local.rotation * glm::conjugate(ownAxes)};
    }
};

/// The joints in the order of the file, where each is followed by all that hang from it.
std::vector<BvhJoint> bvhJointsOf(const BakedFigure& figure);

} // namespace populace::writers
