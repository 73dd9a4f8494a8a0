#pragma once

#include "spatial/solids.h"
#include "world/world.h"

namespace populace {

/// The static collision world: the ground, walls and props. It is immutable; an edit, or a door,
/// makes a new one.
class Scenery {
public:
    Scenery(const World& world, const Assets& assets, Random random);
    /// A copy without the props of these ids.
    Scenery without(std::span<const std::string> ids) const;
    Scenery with(std::span<const Solid> more) const;

    const Area& ground() const { return ground_; }
    const Terrain& terrain() const { return terrain_; }
    /// Nothing stands on the ground, so every straight line is clear.
    bool isOpenGround() const { return barriers_.size() == edgeCount && terrain_.flat(); }

    /// The ground's four edges come first.
    const std::vector<Barrier>& barriers() const { return barriers_; }
    static constexpr std::uint32_t edgeCount = 4;
    /// Replaces `found` with the indices of the barriers that may touch the area, ascending.
    void barriersNear(const Area& area, std::vector<std::uint32_t>& found) const {
        barrierIndex_.query(area, found);
        std::ranges::sort(found);
    }
    const AreaIndex& barrierIndex() const { return barrierIndex_; }

    /// A line-of-sight raycast. Returns the id of what blocks it, "the ground", or null if nothing
    /// does.
    const std::string* findOccluder(const Vec3& eye, const Vec3& target) const;
    /// Whether a body can go straight there, sliding past anything that it only grazes.
    bool pathIsClear(const BodyCylinder& body, Vec2 to) const;

    /// Where a body's step ends, sliding along what it meets. It goes no further than `longest`.
    Vec2 moveAndSlide(const BodyCylinder& body, Vec2 to, float longest) const;

    /// The solid that a body is inside of, or null.
    const Solid* solidAt(const BodyCylinder& body) const;
    /// Whether a body is on the ground and inside nothing.
    bool isFree(const BodyCylinder& body) const;
    /// The height of the ground or of the highest roof below a point.
    float floorBelow(const Vec3& point) const;

private:
    void buildIndex();

    Area ground_;
    Terrain terrain_;
    std::vector<Solid> solids_;
    AreaIndex solidIndex_;
    std::vector<Barrier> barriers_;
    std::vector<std::uint32_t> solidOfBarrier_; ///< Only for barriers that block sight.
    AreaIndex barrierIndex_;
};

} // namespace populace
