#include "tools/floor_picking.h"

namespace populace {
namespace {

/// The floor that a hit is on, or the step whose riser it is on.
std::optional<Vec3> floorAtHit(const Scenery& scenery, const Vec3& hit, Vec2 ahead) {
    constexpr float touching = 0.03F;
    if (const Vec3 floor = scenery.onFloor(hit); std::abs(floor.y - hit.y) < touching) {
        return floor;
    }
    const Vec3 tread = scenery.onFloor(hit + atHeight(ahead * 0.1F, maxStepHeight / 2));
    return tread.y > hit.y - touching && tread.y < hit.y + maxStepHeight ? std::optional(tread)
                                                                         : std::nullopt;
}

bool isOfModel(const Scenery& scenery, const RayHit& hit) {
    return hit.id == nullptr || std::ranges::any_of(scenery.meshes(), [&](const PlacedMesh& mesh) {
               return &mesh.id == hit.id;
           });
}

} // namespace

std::optional<Vec3> raycastFloor(const Scenery& scenery, const Ray& ray) {
    constexpr int maxSolidsPassed = 64;
    const Body body;
    if (ray.isInPlan) {
        const Vec2 point = onGround(ray.origin);
        return atHeight(point, scenery.chooseFloor({atHeight(point, ray.cutaway.floor), body.radius,
                                                    body.stature()}));
    }
    const Vec2 ahead = unitOr(onGround(ray.direction), Vec2(0));
    auto [from, to] = ray.visibleSegment();
    for (int passed = 0; passed < maxSolidsPassed; ++passed) {
        const auto hit = scenery.raycast(from, to);
        if (!hit) {
            break;
        }
        if (const auto floor = floorAtHit(scenery, hit->point, ahead)) {
            return floor;
        }
        if (isOfModel(scenery, *hit)) {
            const Vec3 inFront = hit->point - atHeight(ahead * (body.radius + 0.05F), 0);
            return scenery.onFloor(atHeight(onGround(inFront), scenery.floorBelow(inFront)));
        }
        from = hit->point + ray.direction * 0.01F;
    }
    return std::nullopt;
}

std::optional<Vec3> raycastLevelPlane(float height, const Ray& ray) {
    const float distance = (height - ray.origin.y) / ray.direction.y;
    return distance > 0 && distance < Ray::length
               ? std::optional(atHeight(onGround(ray.at(distance)), height))
               : std::nullopt;
}

bool isSameFloor(const Scenery& scenery, const Vec3& from, const Vec3& to) {
    if (std::abs(to.y - from.y) <= 1) {
        return true;
    }
    const Body body;
    const auto height = scenery.heightAlongFloor({from, body.radius, body.stature()}, onGround(to));
    return height && std::abs(*height - to.y) <= maxStepHeight;
}

std::optional<FloorTracker> FloorTracker::start(std::shared_ptr<const Scenery> scenery,
                                                const Ray& pressed, const Vec3& grabbed,
                                                const Vec3& foot) {
    constexpr float tolerance = 0.3F;
    FloorTracker tracker;
    tracker.scenery_ = std::move(scenery);
    tracker.drop_ = grabbed.y - foot.y;
    const auto seen = tracker.footAt(pressed);
    const auto meant = raycastLevelPlane(grabbed.y, pressed);
    if (!seen || !meant || glm::distance(*seen, atHeight(onGround(*meant), foot.y)) > tolerance) {
        return std::nullopt;
    }
    tracker.start_ = *seen;
    return tracker;
}

std::optional<Vec3> FloorTracker::offsetAt(const Ray& ray) const {
    const auto foot = footAt(ray);
    return foot ? std::optional(*foot - start_) : std::nullopt;
}

std::optional<Vec3> FloorTracker::footAt(Ray ray) const {
    ray.origin.y -= drop_;
    return raycastFloor(*scenery_, ray);
}

} // namespace populace
