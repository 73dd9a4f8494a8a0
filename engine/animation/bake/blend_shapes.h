#pragma once

#include "core/maths.h"

#include <span>
#include <vector>

namespace populace {

/// Frames of a list of vectors, each as the first frame plus a blend of a few shapes. That makes
/// morph targets of a motion which other programs' joints cannot carry.
struct BlendShapes {
    std::vector<std::vector<Vec3>> shapes; ///< What each adds to the first frame.
    std::vector<float> weights;            ///< Frame after frame, from -1 to 1.
};

/// Adds shapes until every frame is matched to about half a millimetre, or there are 32 of them.
BlendShapes blendShapesOf(std::span<const Vec3> frames, std::size_t width);

} // namespace populace
