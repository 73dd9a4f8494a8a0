#pragma once

#include "spatial/cost_areas.h"
#include "spatial/placed_link.h"
#include "spatial/solids.h"
#include "spatial/surface.h"

namespace populace {

/// How much room a straight path must leave.
enum class Leeway : std::uint8_t {
    Grazing, ///< The body may brush past a corner, and walk along the very edge of a drop.
    Full,
};

struct RayHit {
    Vec3 point{0};
    const std::string* id = nullptr; ///< Of the wall or prop; null for the ground.
};

/// The static collision world: the ground, walls and props, with the areas and links that lie on
/// them. It is immutable; an edit, or a door, makes a new one.
///
/// A place in it is a `Vec3` whose height is that of a floor. `floorNear` turns any height into
/// one.
class Scenery {
public:
    // Building, in scenery.cpp.

    Scenery(const World& world, const Assets& assets, Random random);
    /// A copy without the props of these ids.
    Scenery without(std::span<const std::string> ids) const;
    Scenery with(std::span<const Solid> more) const;

    const Area& ground() const { return ground_; }
    const std::vector<Solid>& solids() const { return solids_; }
    const AreaIndex& solidIndex() const { return solidIndex_; }
    const std::vector<PlacedMesh>& meshes() const { return meshes_; }
    const AreaIndex& meshIndex() const { return meshIndex_; }
    const CostAreas& costAreas() const { return *costAreas_; }
    const std::vector<PlacedLink>& links() const { return links_; }
    const Diagnostics& warnings() const { return warnings_; }
    /// The lowest and the highest floor that a wall stands on.
    Interval baseOf(const Wall& wall) const;

    /// Nothing is on the ground, so every straight line is the best way.
    bool isOpenGround() const {
        return solids_.empty() && meshes_.empty() && costAreas_->patches().empty();
    }
    /// There is somewhere to stand besides the flat ground.
    bool hasFloors() const { return hasFloors_; }
    /// A walker can leave the flat ground on foot.
    bool hasSteps() const { return hasSteps_; }
    bool hasGroundModel() const { return !meshes_.empty() && meshes_.front().isGround; }

    /// Those of the ground's four edges, and then of the solids. Meshes keep their own.
    const std::vector<Barrier>& barriers() const { return barriers_; }
    static constexpr std::uint32_t edgeCount = 4;
    const AreaIndex& barrierIndex() const { return barrierIndex_; }
    /// Replaces `found` with all the barriers that may reach into the box. Any two always come in
    /// the same order.
    void barriersIn(const BoundingBox& box, std::vector<Barrier>& found) const;
    /// Appends only those of meshes, for several boxes at once.
    void addMeshBarriersIn(std::span<const BoundingBox> boxes, std::vector<Barrier>& found) const;

    // Floors, in floors.cpp.

    /// Replaces `found` with the surfaces above and below a point: at least those between two
    /// heights.
    void surfacesAt(Vec2 point, Interval heights, std::vector<SurfaceHit>& found) const;
    static constexpr Interval anyHeight{-1e5F, 1e5F};
    /// The height of the floor that is nearest to a point's, whatever stands on it.
    float floorNear(const Vec3& point) const;
    Vec3 onFloor(const Vec3& point) const { return {point.x, floorNear(point), point.z}; }
    /// The heights of the floors at a body's place that it fits on, ascending.
    std::vector<float> floorsFor(const BodyCylinder& body) const;
    /// The floor that an author means by a body's height: the nearest that has room for it, there
    /// or within a step or two.
    float chooseFloor(const BodyCylinder& body) const;
    /// The height of the highest surface below a point, be it a floor, a roof or a table.
    float floorBelow(const Vec3& point) const;
    /// The height at which a walker stands when it steps to its place, unless it cannot.
    std::optional<float> footingAt(const BodyCylinder& body) const;
    /// The id of what a body is inside of, or null.
    const std::string* obstacleAt(const BodyCylinder& body) const;
    /// Whether a body is within the ground's edge and inside nothing, and on a floor if it walks.
    bool isFree(const BodyCylinder& body) const;
    std::uint8_t costClassAt(const Vec3& place) const;
    /// What the areas on a straight line between two places make it cost, in metres of bare ground.
    float costAlong(const Vec3& from, const Vec3& to, const CostTable& costs) const;

    // Rays, in raycast.cpp.

    /// A line-of-sight raycast. Returns the id of what blocks it, "the ground", or null if nothing
    /// does.
    const std::string* findOccluder(const Vec3& eye, const Vec3& target) const;
    /// The share of a sound that reaches a listener: less if a wall or a floor is in between.
    float soundTransmission(const Vec3& source, const Vec3& ear) const;
    /// Where a segment first meets anything solid.
    std::optional<RayHit> raycast(const Vec3& from, const Vec3& to) const;

    // Straight paths, in straight_path.cpp.

    /// The height at which a body arrives if it goes straight there, unless it cannot.
    std::optional<float> heightAfter(const BodyCylinder& body, Vec2 to,
                                     Leeway leeway = Leeway::Grazing) const;
    bool pathIsClear(const BodyCylinder& body, Vec2 to) const {
        return heightAfter(body, to).has_value();
    }
    /// Whether a body can go straight to a place, and arrives on its floor.
    bool leadsStraightTo(const BodyCylinder& body, const Vec3& place, Leeway leeway) const;
    /// As `heightAfter`, but through walls: whether the floor alone carries on to there.
    std::optional<float> heightAlongFloor(const BodyCylinder& body, Vec2 to) const;

    // Moving, in sliding.cpp.

    /// Where a body's step ends, sliding along the walls that it meets. It goes no further than
    /// `longest`.
    Vec2 slide(const BodyCylinder& body, Vec2 to, float longest) const;
    /// The same for a walker, who also follows the floor and stops at a drop. With `longest` of
    /// zero, the caller knows that no wall is near.
    Vec3 walk(const BodyCylinder& body, Vec2 to, float longest) const;
    /// The same for a flier or a swimmer, who keeps between the floor and the ceiling.
    Vec3 fly(const BodyCylinder& body, const Vec3& to, float longest) const;

private:
    void buildIndex();
    /// A walker here is on the flat ground, and cannot leave it.
    bool isOnTheFlat(const BodyCylinder& body) const { return !hasSteps_ && body.position.y == 0; }

    Area ground_;
    std::vector<Solid> solids_;
    AreaIndex solidIndex_;
    std::vector<PlacedMesh> meshes_; ///< The ground's model comes first.
    AreaIndex meshIndex_;
    std::vector<Barrier> barriers_;
    std::vector<std::uint32_t> solidOfBarrier_; ///< Only for barriers that block sight.
    AreaIndex barrierIndex_;
    std::shared_ptr<const CostAreas> costAreas_;
    std::vector<PlacedLink> links_;
    Diagnostics warnings_;
    bool hasFloors_ = false;
    bool hasSteps_ = false;
};

/// The surface that a face of this mesh makes at a height.
inline SurfaceHit surfaceOf(const PlacedMesh& mesh, const Face& face, float height) {
    using enum SurfaceHit::Use;
    const bool flat = !face.steep && face.side != FaceSide::Underside;
    return {height, !flat ? None : mesh.walkable ? Floor : Forbidden, face.side, mesh.isGround};
}

inline std::array<SurfaceHit, 2> surfacesOf(const Solid& solid) {
    using enum SurfaceHit::Use;
    return {{{solid.top, solid.walkable ? Floor : None}, {solid.bottom, None}}};
}

} // namespace populace
