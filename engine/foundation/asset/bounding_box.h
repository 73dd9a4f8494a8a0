#pragma once

#include "asset/mesh.h"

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
};

inline BoundingBox boundingBoxOf(const Mesh& mesh) {
    BoundingBox extent;
    for (const Vertex& vertex : mesh.vertices) {
        extent.add(vertex.position);
    }
    return extent;
}

} // namespace populace
