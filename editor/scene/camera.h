#pragma once

#include "core/maths.h"

#include <glm/mat4x3.hpp>
#include <glm/mat4x4.hpp>

#include <optional>

namespace populace {

struct Ray {
    Vec3 origin{0};
    Vec3 direction{0, 0, 1}; ///< Of unit length.

    Vec3 at(float distance) const { return origin + direction * distance; }
};

/// A point of view on a picture whose pixels are counted from its top left.
struct Camera {
    Vec3 eye{0};
    float heading = 0;
    float pitch = 0;               ///< Upward.
    float halfAngle = radians(32); ///< To each side.
    float focusDistance = 10;      ///< How far ahead the scene matters most.
    Vec2 viewportSize{1};
    /// For a plan, which has no perspective: the size of a pixel in metres. The renderer draws
    /// none.
    float orthoScale = 0;

    Vec3 forward() const { return atHeight(direction(heading) * cosine(pitch), sine(pitch)); }
    Vec3 right() const { return atHeight(rightOf(direction(heading)), 0); }
    Vec3 up() const { return glm::cross(right(), forward()); }
    /// Half the picture's width and height, one metre ahead.
    Vec2 halfExtent() const {
        return std::tan(halfAngle) * Vec2(1, viewportSize.y / viewportSize.x);
    }

    /// Nothing nearer than this is drawn.
    float nearPlane() const { return std::max(0.1F, focusDistance / 160); }
    /// How wide a pixel is at a point.
    float metresPerPixel(const Vec3& point) const;

    glm::mat4 worldToClip() const;
    Ray rayThrough(Vec2 pixel) const;
    /// None for a point that is not ahead.
    std::optional<Vec2> pixelOf(const Vec3& point) const;
};

/// The four sides of what a camera sees, for culling many things.
class Frustum {
public:
    explicit Frustum(const Camera& camera);

    /// How far outside a point is, at least. It is negative inside.
    float distanceTo(const Vec3& point) const {
        const glm::vec4 beyond = (point - eye_) * outward_;
        return std::max(std::max(beyond.x, beyond.y), std::max(beyond.z, beyond.w));
    }

private:
    Vec3 eye_;
    glm::mat4x3 outward_;
};

} // namespace populace
