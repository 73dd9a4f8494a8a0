#include "spatial/mesh_collider.h"

#include "core/random.h"
#include "props/derived_cache.h"
#include "spatial/mesh_barriers.h"

#include <bit>

namespace populace {
namespace {

Random withPoint(Random digest, const Vec3& point) {
    const auto bits = [](float value) { return std::bit_cast<std::uint32_t>(value); };
    return digest[std::uint64_t{bits(point.x)} << 32U | bits(point.y)][bits(point.z)];
}

} // namespace

MeshCollider buildMeshCollider(const Mesh& mesh, float scale) {
    MeshTopology topology = topologyOf(mesh, scale);
    MeshCollider collider{.barriers = barriersOf(topology)};
    collider.faces = std::move(topology.faces);

    std::vector<BoundingBox> boxes(collider.faces.size());
    std::ranges::transform(collider.faces, boxes.begin(), &Face::bounds);
    collider.faceTree = BoxTree(boxes);

    boxes.clear();
    for (const Barrier& barrier : collider.barriers) {
        boxes.push_back({atHeight(barrier.area().low, barrier.bottom),
                         atHeight(barrier.area().high, barrier.top)});
    }
    collider.barrierTree = BoxTree(boxes);

    Random digest;
    for (const Face& face : collider.faces) {
        for (const Vec3& corner : face.corners) {
            digest = withPoint(digest, corner);
        }
        digest = digest[static_cast<std::uint64_t>(face.side)];
    }
    collider.digest = digest.bits();
    return collider;
}

PlacedMesh::PlacedMesh(std::string name, const std::shared_ptr<const Mesh>& mesh,
                       const Vec3& position, float heading, float scale)
    : id(std::move(name)), position_(position),
      facing_(heading == 0 ? Vec2(0, 1) : direction(heading)) {
    // Copies whose scales round to one power of two share a collider.
    static DerivedCache<float, MeshCollider> colliders;
    int exponent = 0;
    std::frexp(scale / 1.5F, &exponent);
    const float builtScale = std::ldexp(1.F, exponent);
    scale_ = scale / builtScale;
    collider_ =
        colliders.get(mesh, builtScale, [&] { return buildMeshCollider(*mesh, builtScale); });

    const BoundingBox local = collider_->faceTree.bounds();
    const Vec3 centre = local.isEmpty() ? position : toWorld(local.centre());
    const Vec3 extent = turnedExtent(local) * scale_;
    bounds_ = BoundingBox{centre - extent, centre + extent}.widened(0.001F);
}

std::uint64_t PlacedMesh::digest() const {
    const Random placed = withPoint(Random(collider_->digest), position_);
    return withPoint(placed, Vec3(facing_, scale_))[walkable ? 1U : 0U][isGround ? 1U : 0U].bits();
}

std::optional<float> PlacedMesh::raycast(const Vec3& from, const Vec3& to) const {
    const Vec3 start = toLocal(from);
    const Vec3 end = toLocal(to);
    std::optional<float> nearest;
    Vec3 reached = end;
    collider_->faceTree.any(
        [&](const BoundingBox& box) { return segmentMeets(start, reached, box); },
        [&](std::uint32_t face) {
            const auto share = collider_->faces[face].crossing(start, end);
            if (share && *share < nearest.value_or(2)) {
                nearest = share;
                reached = glm::mix(start, end, *share);
            }
            return false;
        });
    return nearest;
}

bool PlacedMesh::blocksRay(const Vec3& from, const Vec3& to) const {
    const Vec3 start = toLocal(from);
    const Vec3 end = toLocal(to);
    return collider_->faceTree.any(
        [&](const BoundingBox& box) { return segmentMeets(start, end, box); },
        [&](std::uint32_t face) {
            return collider_->faces[face].crossing(start, end).has_value();
        });
}

void PlacedMesh::addBarriersIn(std::span<const BoundingBox> boxes,
                               std::vector<Barrier>& found) const {
    thread_local std::vector<std::uint32_t> indices;
    indices.clear();
    for (const BoundingBox& box : boxes) {
        const BoundingBox local = toLocal(box);
        const Area area{onGround(local.low), onGround(local.high)};
        collider_->barrierTree.forEachIn(local, [&](std::uint32_t index) {
            const Barrier& barrier = collider_->barriers[index];
            if (barrier.top >= local.low.y && barrier.bottom <= local.high.y &&
                barrier.area().overlaps(area)) {
                indices.push_back(index);
            }
        });
    }
    std::ranges::sort(indices);
    indices.erase(std::ranges::unique(indices).begin(), indices.end());
    for (const std::uint32_t index : indices) {
        found.push_back(toWorld(collider_->barriers[index]));
    }
}

bool PlacedMesh::hasBarriersIn(const BoundingBox& box) const {
    const BoundingBox local = toLocal(box);
    return collider_->barrierTree.any(
        [&](const BoundingBox& other) { return other.overlaps(local); },
        [&](std::uint32_t index) {
            const Barrier barrier = toWorld(collider_->barriers[index]);
            return segmentMeets(
                       atHeight(barrier.from, 0), atHeight(barrier.to, 0),
                       {atHeight(onGround(box.low), 0), atHeight(onGround(box.high), 0)}) &&
                   barrier.top >= box.low.y && barrier.bottom <= box.high.y;
        });
}

Vec3 PlacedMesh::turnedExtent(const BoundingBox& box) const {
    const Vec3 half = box.size() / 2.F;
    const Vec2 axis = glm::abs(facing_);
    return {half.x * axis.y + half.z * axis.x, half.y, half.x * axis.x + half.z * axis.y};
}

BoundingBox PlacedMesh::toLocal(const BoundingBox& box) const {
    // Clipping it first keeps the precision of a box that is unbounded in height.
    const BoundingBox clipped{glm::max(box.low, bounds_.low - 1.F),
                              glm::min(box.high, bounds_.high + 1.F)};
    if (!bounds_.overlaps(box)) {
        return {};
    }
    const Vec3 centre = toLocal(clipped.centre());
    const Vec3 extent = turnedExtent(clipped) / scale_ + 0.001F;
    return {centre - extent, centre + extent};
}

Face PlacedMesh::toWorld(Face face) const {
    for (Vec3& corner : face.corners) {
        corner = toWorld(corner);
    }
    return face;
}

Barrier PlacedMesh::toWorld(Barrier barrier) const {
    const Vec3 from = toWorld(atHeight(barrier.from, barrier.bottom));
    const Vec3 to = toWorld(atHeight(barrier.to, barrier.top));
    return {onGround(from), onGround(to), 0, from.y, to.y, barrier.blocksSight, walkable};
}

} // namespace populace
