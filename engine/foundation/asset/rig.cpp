#include "asset/rig.h"

#include <algorithm>

namespace populace {

FrameBlend Clip::blendAt(double frame) const {
    const std::size_t last = frames() - 1;
    frame = std::clamp(frame, 0., static_cast<double>(last));
    const auto from = static_cast<std::size_t>(frame);
    const auto fraction = static_cast<float>(frame - static_cast<double>(from));
    // A time that falls on the next frame may have been rounded down.
    const float stepped = fraction > 0.999F ? 1 : 0;
    return {from, std::min(from + 1, last),
            std::ranges::binary_search(steps, from) ? stepped : fraction};
}

} // namespace populace
