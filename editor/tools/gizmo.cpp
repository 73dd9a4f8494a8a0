#include "tools/gizmo.h"

#include "tools/picking.h"

namespace populace {
namespace {

using Does = GizmoPart::Does;

constexpr float armPixels = 76;
/// So many give a pivot as good as all would.
constexpr std::size_t mostWeighed = 1000;

} // namespace

std::vector<GizmoPart> gizmoOf(const Document& document, GizmoMode mode, const Camera& camera) {
    const std::span all(document.selections());
    const Arrangement arrangement(document, all.last(std::min(all.size(), mostWeighed)));
    if (arrangement.empty() || document.selection() == Selection()) {
        return {};
    }
    const Vec3& pivot = arrangement.pivot();
    const float arm = armPixels * camera.metresPerPixel(pivot);
    // The middle is left free, for the thing itself to be dragged by.
    const auto spoke = [&](Does does, const Vec3& way) {
        return GizmoPart{does, {pivot + way * arm * 0.4F, pivot + way * arm}};
    };
    std::vector<GizmoPart> parts;
    if (mode == GizmoMode::Move) {
        parts = {spoke(Does::AlongX, {1, 0, 0}), spoke(Does::AlongZ, {0, 0, 1})};
        if (arrangement.lifts() && camera.planScale == 0) {
            parts.push_back(spoke(Does::AlongY, {0, 1, 0}));
        }
    } else if (mode == GizmoMode::Scale) {
        parts = {spoke(Does::Scale, camera.right()), spoke(Does::Scale, -camera.right())};
    } else {
        constexpr int sides = 48;
        GizmoPart& ring = parts.emplace_back(GizmoPart{Does::Turn});
        for (int i = 0; i <= sides; ++i) {
            ring.line.push_back(
                pivot + atHeight(direction(2 * pi * static_cast<float>(i) / sides) * arm, 0));
        }
    }
    return parts;
}

std::optional<Does> partAt(std::span<const GizmoPart> gizmo, const Camera& camera, Vec2 pixel) {
    float nearest = 7;
    std::optional<Does> found;
    for (const auto& [does, line] : gizmo) {
        for (std::size_t i = 1; i < line.size(); ++i) {
            const auto from = camera.pixelOf(line[i - 1]);
            const auto to = camera.pixelOf(line[i]);
            const float distance =
                from && to ? glm::distance(pixel, closestOnSegment(pixel, *from, *to)) : nearest;
            if (distance < nearest) {
                nearest = distance;
                found = does;
            }
        }
    }
    return found;
}

ShiftDrag::ShiftDrag(Document& document, Does does, const Snap& snap, const Ray& pressed,
                     std::optional<Vec3> grabbed)
    : Drag(document), arrangement_(document, document.selections()), does_(does), snap_(snap),
      level_(grabbed.value_or(arrangement_.pivot()).y), start_(pointOn(pressed)) {}

std::optional<Vec3> ShiftDrag::pointOn(const Ray& ray) const {
    if (does_ != Does::AlongY) {
        return levelHit(level_, ray);
    }
    const Vec2 way = onGround(ray.way);
    return ray.at(glm::dot(onGround(arrangement_.pivot() - ray.origin), way) /
                  std::max(lengthSquared(way), tiny));
}

Shift ShiftDrag::shiftTo(const Vec3& point) const {
    const Vec2 before = onGround(*start_ - arrangement_.pivot());
    const Vec2 after = onGround(point - arrangement_.pivot());
    if (does_ == Does::Turn) {
        return {.turn = snap_.turn(turnBetween(before, after))};
    }
    if (does_ == Does::Scale) {
        const float steps = snap_.on ? 10 : 100;
        const float scale = glm::dot(after, before) / std::max(lengthSquared(before), tiny);
        return {.scale = std::max(std::round(scale * steps), 1.F) / steps};
    }
    const Vec3 free(does_ == Does::Slide || does_ == Does::AlongX ? 1 : 0,
                    does_ == Does::AlongY ? 1 : 0,
                    does_ == Does::Slide || does_ == Does::AlongZ ? 1 : 0);
    const Vec3& anchor = arrangement_.anchor();
    Vec3 goal = snap_.point(anchor + point - *start_);
    goal.y = snap_.length(goal.y);
    return {arrangement_.allowed((goal - anchor) * free)};
}

void ShiftDrag::update(const Ray& ray) {
    if (const auto point = pointOn(ray); point && start_ && !arrangement_.empty()) {
        commit(arrangement_.shifted(document().world(), shiftTo(*point)));
    }
}

} // namespace populace
