#include "scene/camera.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace populace {
namespace {

constexpr float furthest = 20000;

/// Right, up and ahead.
Vec3 relativeTo(const Camera& camera, const Vec3& point) {
    const Vec3 offset = point - camera.eye;
    return {glm::dot(offset, camera.right()), glm::dot(offset, camera.up()),
            glm::dot(offset, camera.forward())};
}

} // namespace

glm::mat4 Camera::worldToClip() const {
    const Vec2 half = spread() * nearest();
    return glm::frustum(-half.x, half.x, -half.y, half.y, nearest(), furthest) *
           glm::lookAt(eye, eye + forward(), up());
}

float Camera::metresPerPixel(const Vec3& point) const {
    return planScale > 0 ? planScale
                         : 2 * spread().x * glm::dot(point - eye, forward()) / picture.x;
}

Ray Camera::rayThrough(Vec2 pixel) const {
    if (planScale > 0) {
        const Vec2 aside = (pixel - picture / 2.F) * planScale;
        return {eye + right() * aside.x - up() * aside.y, forward()};
    }
    const Vec2 across = (2.F * pixel / picture - 1.F) * spread();
    return {eye, glm::normalize(forward() + right() * across.x - up() * across.y)};
}

std::optional<Vec2> Camera::pixelOf(const Vec3& point) const {
    const Vec3 seen = relativeTo(*this, point);
    if (seen.z < nearest()) {
        return std::nullopt;
    }
    if (planScale > 0) {
        return Vec2(seen.x, -seen.y) / planScale + picture / 2.F;
    }
    return (Vec2(seen.x, -seen.y) / (spread() * seen.z) + 1.F) * picture / 2.F;
}

Frustum::Frustum(const Camera& camera) : eye_(camera.eye) {
    const auto side = [&](const Vec3& out, float slope) {
        return glm::normalize(out - camera.forward() * slope);
    };
    const Vec2 slope = camera.spread();
    outward_ = {side(camera.right(), slope.x), side(-camera.right(), slope.x),
                side(camera.up(), slope.y), side(-camera.up(), slope.y)};
}

} // namespace populace
