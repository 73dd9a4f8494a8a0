#include "play/orbit.h"

namespace populace {
namespace {

constexpr float turnForPixel = radians(0.3F);
constexpr float nearest = 1.5F;
constexpr float furthest = 6000;

} // namespace

Camera Orbit::camera(Vec2 picture) const {
    Camera camera{.heading = heading_, .pitch = pitch_, .interest = distance_, .picture = picture};
    camera.eye = target_ - camera.forward() * distance_;
    return camera;
}

void Orbit::turn(Vec2 movement) {
    heading_ = wrapped(heading_ - movement.x * turnForPixel);
    pitch_ = std::clamp(pitch_ - movement.y * turnForPixel, radians(-89), radians(-2));
}

void Orbit::pan(Vec2 movement, Vec2 picture) {
    const float metresForPixel = 2 * distance_ * camera(picture).spread().x / picture.x;
    const float slant = std::max(-sine(pitch_), 0.3F);
    target_ +=
        atHeight(fromBody(movement / Vec2(1, slant), direction(heading_)) * metresForPixel, 0);
}

void Orbit::zoom(float notches, const Vec3& toward) {
    const float distance = std::clamp(distance_ * std::pow(0.85F, notches), nearest, furthest);
    target_ = glm::mix(toward, target_, distance / distance_);
    distance_ = distance;
}

void Orbit::frame(const Vec3& centre, float radius) {
    target_ = centre;
    distance_ = std::clamp(2.4F * radius, nearest, furthest);
}

} // namespace populace
