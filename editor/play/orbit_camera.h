#pragma once

#include "scene/camera.h"
#include "spatial/area.h"

namespace populace {

/// The editor's orbit camera, which circles a target point. Movements are in pixels.
class OrbitCamera {
public:
    Camera camera(Vec2 viewportSize) const;

    void turn(Vec2 movement);
    /// Turns about the eye, and not about the target.
    void look(Vec2 movement);
    /// Flies for so many seconds to the right, straight up and ahead. The further away its target
    /// is, the faster it goes.
    void fly(const Vec3& seconds);
    /// Slides over the ground with the pointer.
    void pan(Vec2 movement, Vec2 viewportSize);
    /// Zooms by notches of the mouse wheel, toward a point that stays fixed on screen.
    void zoom(float notches, const Vec3& toward);
    /// Moves so that a bounding sphere fills the view.
    void frame(const Vec3& centre, float radius);

    /// Takes over another camera's place and aim.
    void adopt(const Camera& camera);
    /// Swings round its target to look from one side. It never goes below it.
    void lookFrom(const Vec3& axis);

    const Vec3& target() const { return target_; }
    void setTargetHeight(float height) { target_.y = height; }

private:
    Vec3 target_{0};
    float heading_ = radians(18);
    float pitch_ = radians(-36);
    float distance_ = 40;
};

} // namespace populace
