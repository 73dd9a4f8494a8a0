#include "play/orbit_camera.h"

namespace populace {
namespace {

constexpr float orbitRadiansPerPixel = radians(0.3F);
constexpr float minOrbitDistance = 1.5F;
constexpr float maxOrbitDistance = 6000;

} // namespace

Camera OrbitCamera::camera(Vec2 viewportSize) const {
    Camera camera{.heading = heading_,
                  .pitch = pitch_,
                  .focusDistance = distance_,
                  .viewportSize = viewportSize};
    camera.eye = target_ - camera.forward() * distance_;
    return camera;
}

void OrbitCamera::turn(Vec2 movement) {
    heading_ = wrapped(heading_ - movement.x * orbitRadiansPerPixel);
    pitch_ = std::clamp(pitch_ - movement.y * orbitRadiansPerPixel, radians(-89),
                        std::max(pitch_, radians(-2)));
}

void OrbitCamera::look(Vec2 movement) {
    const Vec3 eye = camera(Vec2(1)).eye;
    heading_ = wrapped(heading_ - movement.x * orbitRadiansPerPixel);
    pitch_ = std::clamp(pitch_ - movement.y * orbitRadiansPerPixel, radians(-89), radians(89));
    target_ += eye - camera(Vec2(1)).eye;
}

void OrbitCamera::fly(const Vec3& seconds) {
    constexpr float roomSize = 6;
    const Camera from = camera(Vec2(1));
    const Vec3 step = seconds * 0.6F * std::max(distance_, roomSize);
    // It closes in on its target before it pushes that ahead, and so slows down as it arrives.
    const float nearer = std::clamp(step.z, 0.F, std::max(distance_ - roomSize, 0.F));
    distance_ -= nearer;
    target_ += from.right() * step.x + Vec3(0, step.y, 0) + from.forward() * (step.z - nearer);
}

void OrbitCamera::pan(Vec2 movement, Vec2 viewportSize) {
    const float metresForPixel =
        2 * distance_ * camera(viewportSize).halfExtent().x / viewportSize.x;
    const float slant = std::max(-sine(pitch_), 0.3F);
    target_ +=
        atHeight(fromBody(movement / Vec2(1, slant), direction(heading_)) * metresForPixel, 0);
}

void OrbitCamera::zoom(float notches, const Vec3& toward) {
    const float distance =
        std::clamp(distance_ * std::pow(0.85F, notches), minOrbitDistance, maxOrbitDistance);
    target_ = glm::mix(toward, target_, distance / distance_);
    distance_ = distance;
}

void OrbitCamera::adopt(const Camera& camera) {
    heading_ = camera.heading;
    pitch_ = std::clamp(camera.pitch, radians(-89), radians(89));
    distance_ = std::clamp(camera.focusDistance, minOrbitDistance, maxOrbitDistance);
    target_ = camera.eye + camera.forward() * distance_;
}

void OrbitCamera::lookFrom(const Vec3& axis) {
    heading_ =
        axis.y == 0 ? headingOf(-onGround(axis)) : std::round(heading_ / (pi / 2)) * (pi / 2);
    pitch_ = radians(axis.y > 0 ? -89.F : -2.F);
}

void OrbitCamera::frame(const Vec3& centre, float radius) {
    target_ = centre;
    distance_ = std::clamp(2.4F * radius, minOrbitDistance, maxOrbitDistance);
}

} // namespace populace
