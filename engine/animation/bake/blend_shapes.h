#pragma once

#include "bodies/skin.h"

namespace populace {

/// A face's joints shear, which other programs' joints cannot. But a vertex's position is linear in
/// its joints, so each frame can be exported as the first one plus a blend of a few shapes (morph
/// targets).
struct BlendShapes {
    std::vector<std::vector<Affine>> shapes; ///< What each adds to the first frame's joints.
    std::vector<float> weights;              ///< Frame after frame, from -1 to 1.
};

/// Adds shapes until every frame is matched to about half a millimetre, or there are 32 of them.
BlendShapes blendShapesOf(std::span<const Affine> frames, std::size_t joints);

} // namespace populace
