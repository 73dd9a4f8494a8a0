#pragma once

#include "spatial/barrier.h"
#include "spatial/box_tree.h"
#include "spatial/face.h"

#include <memory>

namespace populace {

/// A mesh made ready for collision, in its own axes. Every copy of a model shares one.
struct MeshCollider {
    std::vector<Face> faces;
    BoxTree faceTree; ///< The ray tree.
    std::vector<Barrier> barriers;
    BoxTree barrierTree;
    std::uint64_t digest = 0; ///< A hash of the faces.
};

MeshCollider buildMeshCollider(const Mesh& mesh, float scale = 1);

/// One copy of a mesh in the world. Everything that it takes and gives is in the world's axes.
class PlacedMesh {
public:
    /// The collider of a shared mesh is built once, and kept for as long as the mesh lives.
    PlacedMesh(std::string name, const std::shared_ptr<const Mesh>& mesh, const Vec3& position = {},
               float heading = 0, float scale = 1);

    std::string id;
    bool walkable = true;
    bool isGround = false;

    const BoundingBox& bounds() const { return bounds_; }
    Area area() const { return {onGround(bounds_.low), onGround(bounds_.high)}; }
    /// Equal for two copies that collide alike.
    std::uint64_t digest() const;

    /// Visits every face that reaches into the box, and maybe others.
    void forEachFaceIn(const BoundingBox& box, const auto& visit) const {
        collider_->faceTree.forEachIn(
            toLocal(box), [&](std::uint32_t face) { visit(toWorld(collider_->faces[face])); });
    }
    /// Calls `visit` with each face above or below a point, between two heights, and its height.
    void forEachFaceAt(Vec2 point, float low, float high, const auto& visit) const {
        const Vec3 bottom = toLocal(atHeight(point, low));
        const BoundingBox column{bottom, bottom + Vec3(0, (high - low) / scale_, 0)};
        collider_->faceTree.forEachIn(column, [&](std::uint32_t index) {
            const Face& face = collider_->faces[index];
            if (isInside(face.outline(), onGround(bottom)) && !face.isUpright()) {
                visit(face, position_.y + scale_ * face.heightAt(onGround(bottom)));
            }
        });
    }
    /// Calls `visit` with each face above or below a segment, between two heights; the fractions of
    /// the segment between which it is; and its heights there.
    void forEachFaceAlong(Vec2 from, Vec2 to, float low, float high, const auto& visit) const {
        const Vec3 start = toLocal(atHeight(from, (low + high) / 2));
        const Vec3 end = toLocal(atHeight(to, (low + high) / 2));
        const Vec3 reach(0, (high - low) / 2 / scale_, 0);
        collider_->faceTree.any(
            [&](const BoundingBox& box) {
                return segmentMeets(start, end, {box.low - reach, box.high + reach});
            },
            [&](std::uint32_t index) {
                const Face& face = collider_->faces[index];
                const auto inside = clipSegment(face.outline(), onGround(start), onGround(end));
                const auto heightAt = [&](float share) {
                    return position_.y +
                           scale_ * face.heightAt(onGround(glm::mix(start, end, share)));
                };
                if (inside && !face.isUpright()) {
                    visit(face, *inside, Interval{heightAt(inside->from), heightAt(inside->to)});
                }
                return false;
            });
    }
    /// The fraction of a segment at which it first meets the mesh.
    std::optional<float> raycast(const Vec3& from, const Vec3& to) const;
    bool blocksRay(const Vec3& from, const Vec3& to) const;

    /// Appends the barriers that may reach into any of the boxes, in an order of their own.
    void addBarriersIn(std::span<const BoundingBox> boxes, std::vector<Barrier>& found) const;
    bool hasBarriersIn(const BoundingBox& box) const;
    /// Whether `test` holds for any barrier that a body may touch on its way to a point.
    bool anyBarrierAlong(const BodyCylinder& body, Vec2 to, const auto& test) const {
        const Vec3 start = toLocal(body.position + Vec3(0, body.stature / 2, 0));
        const Vec3 end = toLocal(atHeight(to, body.position.y + body.stature / 2));
        const Vec3 reach = Vec3(body.radius, body.stature / 2, body.radius) / scale_;
        return collider_->barrierTree.any(
            [&](const BoundingBox& box) {
                return segmentMeets(start, end, {box.low - reach, box.high + reach});
            },
            [&](std::uint32_t index) { return test(toWorld(collider_->barriers[index])); });
    }

private:
    Vec3 toLocal(const Vec3& point) const {
        const Vec3 offset = (point - position_) / scale_;
        return atHeight(fromBody(onGround(offset), {-facing_.x, facing_.y}), offset.y);
    }
    Vec3 toWorld(const Vec3& point) const {
        return position_ + atHeight(fromBody(onGround(point), facing_), point.y) * scale_;
    }
    BoundingBox toLocal(const BoundingBox& box) const;
    Face toWorld(Face face) const;
    Barrier toWorld(Barrier barrier) const;
    /// Half the size of the bounds of a turned box.
    Vec3 turnedExtent(const BoundingBox& box) const;

    std::shared_ptr<const MeshCollider> collider_;
    Vec3 position_;
    Vec2 facing_;
    float scale_; ///< What is left of its scale, beyond the one that the collider was built at.
    BoundingBox bounds_;
};

} // namespace populace
