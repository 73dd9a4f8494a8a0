#pragma once

#include "bodies/skin.h"

namespace populace {

/// A face's joints shear, which those of other programs cannot. But a vertex's place is linear in
/// its joints, so each frame is the first one plus a blend of a few shapes.
struct BlendShapes {
    std::vector<std::vector<Affine>> shapes; ///< What each adds to the first frame's joints.
    std::vector<float> weights;              ///< Frame after frame, from -1 to 1.
};

/// Takes shapes until every frame is met to about half a millimetre, or there are 32 of them.
BlendShapes blendShapesOf(std::span<const Affine> frames, std::size_t joints);

} // namespace populace
