#include "tools/gizmo.h"
#include "tools/scenery_picking.h"

namespace populace {
namespace {

using Operation = GizmoPart::Operation;

constexpr float armPixels = 76;
/// The pivot is computed from at most this many of the selected entities.
constexpr std::size_t maxPivotSamples = 1000;

} // namespace

std::vector<GizmoPart> gizmoOf(const Document& document, GizmoMode mode, const Camera& camera) {
    const std::span all(document.selections());
    const SelectionTransform selectionTransform(document,
                                                all.last(std::min(all.size(), maxPivotSamples)));
    if (selectionTransform.empty() || document.selection() == Selection()) {
        return {};
    }
    const Vec3& pivot = selectionTransform.pivot();
    const float arm = armPixels * camera.metresPerPixel(pivot);
    // The centre is left free, so that the entity itself can be dragged.
    const auto spoke = [&](Operation operation, const Vec3& axis) {
        return GizmoPart{operation, {pivot + axis * arm * 0.4F, pivot + axis * arm}};
    };
    std::vector<GizmoPart> parts;
    if (mode == GizmoMode::Move) {
        parts = {spoke(Operation::AlongX, {1, 0, 0}), spoke(Operation::AlongZ, {0, 0, 1})};
        if (selectionTransform.canMoveVertically() && camera.orthoScale == 0) {
            parts.push_back(spoke(Operation::AlongY, {0, 1, 0}));
        }
    } else if (mode == GizmoMode::Scale) {
        parts = {spoke(Operation::Scale, camera.right()), spoke(Operation::Scale, -camera.right())};
    } else {
        constexpr int sides = 48;
        GizmoPart& ring = parts.emplace_back(GizmoPart{Operation::Turn});
        for (int i = 0; i <= sides; ++i) {
            ring.line.push_back(
                pivot + atHeight(direction(2 * pi * static_cast<float>(i) / sides) * arm, 0));
        }
    }
    return parts;
}

std::optional<Operation> partAt(std::span<const GizmoPart> gizmo, const Camera& camera,
                                Vec2 pixel) {
    float nearest = 7;
    std::optional<Operation> found;
    for (const auto& [operation, line] : gizmo) {
        for (std::size_t i = 1; i < line.size(); ++i) {
            const auto from = camera.pixelOf(line[i - 1]);
            const auto to = camera.pixelOf(line[i]);
            const float distance =
                from && to ? glm::distance(pixel, closestOnSegment(pixel, *from, *to)) : nearest;
            if (distance < nearest) {
                nearest = distance;
                found = operation;
            }
        }
    }
    return found;
}

TransformDrag::TransformDrag(Document& document, Operation operation, const Snap& snap,
                             const Ray& pressed, std::optional<Vec3> grabbed)
    : Drag(document), selectionTransform_(document, document.selections()), operation_(operation),
      snap_(snap), planeHeight_(grabbed.value_or(selectionTransform_.pivot()).y),
      start_(pointOn(pressed)) {
    if (grabbed && !selectionTransform_.empty() &&
        !isBuildingSized(document, document.selection().handle)) {
        const std::shared_ptr<const Scenery>& scenery = selectionTransform_.scenery();
        floorTracker_ = FloorTracker::start(
            scenery, pressed, *grabbed,
            scenery->onFloor(atHeight(onGround(*grabbed), selectionTransform_.floor())));
    }
}

std::optional<Vec3> TransformDrag::pointOn(const Ray& ray) const {
    if (floorTracker_) {
        const auto offset = floorTracker_->offsetAt(ray);
        return offset ? std::optional(*start_ + *offset) : std::nullopt;
    }
    if (operation_ != Operation::AlongY) {
        return raycastLevelPlane(planeHeight_, ray);
    }
    const Vec2 axis = onGround(ray.direction);
    return ray.at(glm::dot(onGround(selectionTransform_.pivot() - ray.origin), axis) /
                  std::max(lengthSquared(axis), tiny));
}

TransformDelta TransformDrag::deltaTo(const Vec3& point) const {
    const Vec2 before = onGround(*start_ - selectionTransform_.pivot());
    const Vec2 after = onGround(point - selectionTransform_.pivot());
    if (operation_ == Operation::Turn) {
        return {.turn = snap_.turn(turnBetween(before, after))};
    }
    if (operation_ == Operation::Scale) {
        const float steps = snap_.on ? 10 : 100;
        const float scale = glm::dot(after, before) / std::max(lengthSquared(before), tiny);
        return {.scale = std::max(std::round(scale * steps), 1.F) / steps};
    }
    const Vec3 axisMask(operation_ == Operation::Slide || operation_ == Operation::AlongX ? 1 : 0,
                        operation_ == Operation::AlongY ? 1 : 0,
                        operation_ == Operation::Slide || operation_ == Operation::AlongZ ? 1 : 0);
    const Vec3& anchor = selectionTransform_.anchor();
    Vec3 goal = snap_.point(anchor + point - *start_);
    goal.y = snap_.length(goal.y);
    return {.offset = selectionTransform_.clampOffset((goal - anchor) * axisMask),
            .climb = floorTracker_ ? point.y - start_->y : 0};
}

void TransformDrag::update(const Ray& ray) {
    if (const auto point = pointOn(ray); point && start_ && !selectionTransform_.empty()) {
        commit(selectionTransform_.transformed(document().world(), deltaTo(*point)));
    }
}

} // namespace populace
