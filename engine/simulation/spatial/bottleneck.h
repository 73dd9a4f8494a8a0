#pragma once

#include "spatial/polyline.h"
#include "spatial/scenery.h"

namespace populace {

/// What counts as narrow.
enum class Congestion : std::uint8_t {
    None,   ///< Where two bodies could not pass between the walls.
    HeldUp, ///< Where two streams could not, and between ledges too, which cost more to find.
};

/// The first stretch of a way that is narrow for bodies of this size, if one
/// begins within a few metres. Stretches with too little room between them to wait in count as one.
std::optional<Interval> findBottleneck(const Scenery& scenery, const BodyCylinder& body,
                                       const Polyline& way, Congestion congestion);

} // namespace populace
