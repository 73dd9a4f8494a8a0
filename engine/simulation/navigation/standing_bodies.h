#pragma once

#include "spatial/barrier.h"
#include "spatial/neighbour_grid.h"

namespace populace {

/// The bodies that a path goes round. They come and go too often to be part of the mesh.
class StandingBodies {
public:
    /// The toll of one who never makes way.
    static constexpr float impassable = 1e6F;

    struct Obstacle {
        BodyCylinder body;
        float toll = impassable; ///< What it costs to get past, in metres of walking.
    };

    StandingBodies() = default;
    explicit StandingBodies(std::vector<Obstacle> obstacles);

    bool empty() const { return obstacles_.empty(); }
    const Obstacle& operator[](std::uint32_t index) const { return obstacles_[index]; }

    /// Replaces `found` with those whose edges are within `reach` of a place, on its floor.
    void findNear(const Vec3& place, float reach, std::vector<std::uint32_t>& found) const;
    /// Adds to `met` those that a body would run into on a straight line, or touch at its end. One
    /// that it already touches counts only if the line leads further in. Returns how many it
    /// tested.
    std::size_t findAlong(const BodyCylinder& body, const Vec3& to,
                          std::vector<std::uint32_t>& met) const;
    /// The sum of their tolls, but for those at the line's end.
    float tollAlong(const BodyCylinder& body, const Vec3& to) const;

private:
    void forEachIn(const Area& area, const auto& visit) const;

    std::vector<Obstacle> obstacles_;
    NeighbourGrid grid_;
    float widest_ = 0; ///< The greatest radius.
};

} // namespace populace
