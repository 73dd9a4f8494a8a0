#pragma once

#include "core/maths.h"

#include <cstdint>
#include <vector>

namespace populace::forces {

/// A thing's axis-aligned bounding box.
struct Aabb {
    Vec3 low{0};
    Vec3 high{0};
    std::uint32_t mover = 0;

    Aabb widened(float margin) const { return {low - margin, high + margin, mover}; }
    bool overlaps(const Aabb& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.z <= other.high.z &&
               other.low.z <= high.z && low.y <= other.high.y && other.low.y <= high.y;
    }
};

/// The broad phase: a spatial hash of boxes by the ground cells that they cover. Building it takes
/// time proportional to their number, however far apart they are.
class BoxGrid {
public:
    BoxGrid() = default;
    explicit BoxGrid(std::vector<Aabb> boxes);

    /// Adds the movers whose boxes overlap this one. It may add one twice.
    void find(const Aabb& box, std::vector<std::uint32_t>& found) const;

private:
    /// Visits the buckets that a box covers. If there are more than `most`, it visits none and
    /// returns false.
    bool forBuckets(const Aabb& box, std::size_t most, const auto& visit) const;

    std::vector<Aabb> boxes_;
    std::vector<std::uint32_t> large_; ///< Boxes that cover too many cells to be listed in each.
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> entries_;
    float perMetre_ = 1;
    std::uint32_t mask_ = 0;
};

} // namespace populace::forces
