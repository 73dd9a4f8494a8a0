#pragma once

#include "core/maths.h"

#include <span>
#include <vector>

namespace populace {

class Scenery;

struct CrowdSample {
    Vec3 feet{0};
    Vec2 velocity{0};
};

/// One square of a floor, measured from the samples that are within `reach` of its middle on that
/// floor. The nearer count for more.
struct CrowdCell {
    static constexpr float side = 1;
    static constexpr float reach = 1.5F;

    Vec3 middle{0};
    int samples = 0;
    float density = 0; ///< In persons/m².
    float flow = 0;    ///< Of all directions together, in persons/(m·s).
    /// The mean direction of the flow, or if it runs both ways, that of the nearest sample.
    Vec2 direction{0};
    bool bothWays = false;
};

/// The cells near the samples, but not those behind a wall or over a drop. `wanted` is asked before
/// the scenery is, which is slower.
std::vector<CrowdCell> crowdFieldOf(std::span<const CrowdSample> samples, const Scenery& scenery,
                                    bool (*wanted)(const CrowdCell&));

} // namespace populace
