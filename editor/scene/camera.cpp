#include "scene/camera.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace populace {
namespace {

constexpr float farPlane = 20000;

/// The components are right, up and forward.
Vec3 toViewSpace(const Camera& camera, const Vec3& point) {
    const Vec3 offset = point - camera.eye;
    return {glm::dot(offset, camera.right()), glm::dot(offset, camera.up()),
            glm::dot(offset, camera.forward())};
}

} // namespace

std::pair<Vec3, Vec3> Ray::visibleSegment() const {
    const Vec3 end = at(length);
    if (cutaway.hides(origin) == cutaway.hides(end)) {
        return {origin, cutaway.hides(origin) ? origin : end};
    }
    const Vec3 crossing = at((cutaway.height - origin.y) / direction.y);
    return cutaway.hides(origin) ? std::pair(crossing, end) : std::pair(origin, crossing);
}

glm::mat4 Camera::worldToClip() const {
    const Vec2 half = halfExtent() * nearPlane();
    return glm::frustum(-half.x, half.x, -half.y, half.y, nearPlane(), farPlane) *
           glm::lookAt(eye, eye + forward(), up());
}

float Camera::metresPerPixel(const Vec3& point) const {
    return orthoScale > 0 ? orthoScale
                          : 2 * halfExtent().x * glm::dot(point - eye, forward()) / viewportSize.x;
}

Ray Camera::rayThrough(Vec2 pixel) const {
    if (orthoScale > 0) {
        const Vec2 aside = (pixel - viewportSize / 2.F) * orthoScale;
        return {eye + right() * aside.x - up() * aside.y, forward(), cutaway, true};
    }
    const Vec2 across = (2.F * pixel / viewportSize - 1.F) * halfExtent();
    return {eye, glm::normalize(forward() + right() * across.x - up() * across.y), cutaway};
}

std::optional<Vec2> Camera::pixelOf(const Vec3& point) const {
    const Vec3 seen = toViewSpace(*this, point);
    if (seen.z < nearPlane()) {
        return std::nullopt;
    }
    if (orthoScale > 0) {
        return Vec2(seen.x, -seen.y) / orthoScale + viewportSize / 2.F;
    }
    return (Vec2(seen.x, -seen.y) / (halfExtent() * seen.z) + 1.F) * viewportSize / 2.F;
}

Frustum::Frustum(const Camera& camera) : eye_(camera.eye) {
    const auto side = [&](const Vec3& out, float slope) {
        return glm::normalize(out - camera.forward() * slope);
    };
    const Vec2 slope = camera.halfExtent();
    outward_ = {side(camera.right(), slope.x), side(-camera.right(), slope.x),
                side(camera.up(), slope.y), side(-camera.up(), slope.y)};
}

} // namespace populace
