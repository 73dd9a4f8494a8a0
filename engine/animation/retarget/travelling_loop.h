#pragma once

#include "asset/rig.h"
#include "world/motion_meter.h"

namespace populace {

/// A clip that keeps its root motion as it loops.
struct TravellingLoop {
    Clip clip; ///< One loop. Its hips are measured from the path, in the first loop's axes.
    RootPath path;
    /// How many of its last frames have been moved out of the space that it shares with others.
    std::size_t closingFrames = 0;
};

/// Makes one clip on the stock bones loop, or several of one length that share a space.
///
/// Each loop goes on from where the last one ended, turned by a whole fraction of a circle, so that
/// they come back to where they began. That turn is chosen to stay near the spot while changing the
/// capture least. What must be changed is spread over all the steps of a solo, and over the last
/// seconds of a shared capture. The pose blends into the first one over `seam` seconds.
std::vector<TravellingLoop> closeLoops(std::vector<Clip> clips, double seam);

} // namespace populace
