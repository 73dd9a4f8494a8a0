#pragma once

#include "asset/mesh.h"

#include <limits>

namespace populace {

/// An axis-aligned bounding box (AABB).
struct BoundingBox {
    Vec3 low{std::numeric_limits<float>::max()};
    Vec3 high{-std::numeric_limits<float>::max()};

    bool isEmpty() const { return low.x > high.x; }
    Vec3 centre() const { return (low + high) / 2.F; }
    Vec3 size() const { return isEmpty() ? Vec3(0) : high - low; }
    void add(const Vec3& point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    void add(const BoundingBox& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }
    BoundingBox widened(float margin) const { return {low - margin, high + margin}; }
    bool overlaps(const BoundingBox& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.z <= other.high.z &&
               other.low.z <= high.z && low.y <= other.high.y && other.low.y <= high.y;
    }
};

inline BoundingBox boundingBoxOf(const Mesh& mesh) {
    BoundingBox extent;
    for (const Vertex& vertex : mesh.vertices) {
        extent.add(vertex.position);
    }
    return extent;
}

} // namespace populace
