#pragma once

#include "core/maths.h"

#include <cstdint>
#include <vector>

namespace populace::forces {

/// The room that a thing may take up, along the world's axes.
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

/// Hashes boxes by the squares of ground that they cover. Filling it costs in step with their
/// number, however far apart they are.
class BoxGrid {
public:
    BoxGrid() = default;
    explicit BoxGrid(std::vector<Aabb> boxes);

    /// Adds the movers whose boxes overlap this one. It may add one twice.
    void find(const Aabb& box, std::vector<std::uint32_t>& found) const;

private:
    /// False, having visited none, if there are more than `most`.
    bool forBuckets(const Aabb& box, std::size_t most, const auto& visit) const;

    std::vector<Aabb> boxes_;
    std::vector<std::uint32_t> large_; ///< Those that cover too many squares to be listed in each.
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> entries_;
    float perMetre_ = 1;
    std::uint32_t mask_ = 0;
};

} // namespace populace::forces
