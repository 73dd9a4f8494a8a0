#include "scene/camera.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace populace {
namespace {

constexpr float furthest = 20000;

float nearest(const Camera& camera) {
    return std::max(0.1F, camera.interest / 100);
}

/// Right, up and ahead.
Vec3 relativeTo(const Camera& camera, const Vec3& point) {
    const Vec3 offset = point - camera.eye;
    return {glm::dot(offset, camera.right()), glm::dot(offset, camera.up()),
            glm::dot(offset, camera.forward())};
}

} // namespace

glm::mat4 Camera::worldToClip() const {
    const Vec2 half = spread() * nearest(*this);
    return glm::frustum(-half.x, half.x, -half.y, half.y, nearest(*this), furthest) *
           glm::lookAt(eye, eye + forward(), up());
}

Ray Camera::rayThrough(Vec2 pixel) const {
    const Vec2 across = (2.F * pixel / picture - 1.F) * spread();
    return {eye, glm::normalize(forward() + right() * across.x - up() * across.y)};
}

std::optional<Vec2> Camera::pixelOf(const Vec3& point) const {
    const Vec3 seen = relativeTo(*this, point);
    if (seen.z < nearest(*this)) {
        return std::nullopt;
    }
    return (Vec2(seen.x, -seen.y) / (spread() * seen.z) + 1.F) * picture / 2.F;
}

bool Camera::maySee(const Vec3& centre, float radius) const {
    const Vec3 seen = relativeTo(*this, centre);
    const Vec2 slope = spread();
    const Vec2 beyond = (glm::abs(Vec2(seen)) - slope * seen.z) / glm::sqrt(1.F + slope * slope);
    return beyond.x < radius && beyond.y < radius;
}

} // namespace populace
