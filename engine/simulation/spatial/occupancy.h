#pragma once

#include "spatial/barrier.h"

#include <functional>
#include <unordered_map>
#include <vector>

namespace populace {

/// A spatial hash of placed bodies, for finding overlaps.
class Occupancy {
public:
    /// Bodies are numbered in the order that they are added.
    void add(const BodyCylinder& body);
    /// The number of a body that this one would overlap.
    std::optional<std::uint32_t> findOverlap(const BodyCylinder& body) const;

private:
    std::vector<BodyCylinder> bodies_;
    std::unordered_multimap<std::uint64_t, std::uint32_t> cells_;
    float largestRadius_ = 0;
};

/// The nearest position that `isFree` accepts, tried in rings `step` apart out to `reach`.
std::optional<Vec2> findFreePosition(Vec2 wanted, float step, float reach,
                                     const std::function<bool(Vec2)>& isFree);

} // namespace populace
