#pragma once

#include "asset/bounding_box.h"

#include <span>

namespace populace {

/// A bounding volume hierarchy (BVH) over static things, which it knows by their indices.
class BoxTree {
public:
    BoxTree() = default;
    explicit BoxTree(std::span<const BoundingBox> boxes);

    BoundingBox bounds() const { return nodes_.empty() ? BoundingBox() : nodes_.front().box; }

    /// Whether `test` holds for any thing whose box `touches` accepts. It may test others too.
    bool any(const auto& touches, const auto& test) const {
        for (std::size_t index = 0; index < nodes_.size();) {
            const Node& node = nodes_[index];
            if (!touches(node.box)) {
                index = node.count == 0 ? node.next : index + 1;
                continue;
            }
            for (std::uint32_t i = 0; i < node.count; ++i) {
                if (test(things_[node.next + i])) {
                    return true;
                }
            }
            ++index;
        }
        return false;
    }

    /// Visits every thing whose box overlaps this one, and maybe others.
    void forEachIn(const BoundingBox& box, const auto& visit) const {
        any([&](const BoundingBox& other) { return other.overlaps(box); },
            [&](std::uint32_t thing) {
                visit(thing);
                return false;
            });
    }

private:
    /// Nodes are stored depth first, so a branch's first child follows it.
    struct Node {
        BoundingBox box;
        /// For a branch, the node after all its descendants. For a leaf, its first thing.
        std::uint32_t next = 0;
        std::uint32_t count = 0; ///< Of a leaf's things. Zero for a branch.
    };

    void addNode(std::span<const BoundingBox> boxes, std::span<std::uint32_t> things);

    std::vector<Node> nodes_;
    std::vector<std::uint32_t> things_;
};

/// Whether a line segment meets a box, by the separating axis test.
inline bool segmentMeets(const Vec3& from, const Vec3& to, const BoundingBox& box) {
    constexpr float slack = 0.001F;
    const Vec3 extent = (box.high - box.low) / 2.F + slack;
    const Vec3 half = (to - from) / 2.F;
    const Vec3 offset = from + half - box.centre();
    const Vec3 reach = glm::abs(half);
    const Vec3 across = glm::abs(glm::cross(offset, half));
    return std::abs(offset.x) <= extent.x + reach.x && std::abs(offset.z) <= extent.z + reach.z &&
           std::abs(offset.y) <= extent.y + reach.y &&
           across.x <= extent.y * reach.z + extent.z * reach.y &&
           across.y <= extent.x * reach.z + extent.z * reach.x &&
           across.z <= extent.x * reach.y + extent.y * reach.x;
}

} // namespace populace
