#pragma once

#include "core/maths.h"

#include <glm/mat4x4.hpp>

#include <optional>

namespace populace {

struct Ray {
    Vec3 origin{0};
    Vec3 way{0, 0, 1}; ///< Of unit length.

    Vec3 at(float distance) const { return origin + way * distance; }
};

/// A point of view on a picture whose pixels are counted from its top left.
struct Camera {
    Vec3 eye{0};
    float heading = 0;
    float pitch = 0;               ///< Upward.
    float halfAngle = radians(32); ///< To each side.
    float interest = 10;           ///< How far ahead the scene matters most.
    Vec2 picture{1};

    Vec3 forward() const { return atHeight(direction(heading) * cosine(pitch), sine(pitch)); }
    Vec3 right() const { return atHeight(rightOf(direction(heading)), 0); }
    Vec3 up() const { return glm::cross(right(), forward()); }
    /// Half the picture's width and height, one metre ahead.
    Vec2 spread() const { return std::tan(halfAngle) * Vec2(1, picture.y / picture.x); }

    glm::mat4 worldToClip() const;
    Ray rayThrough(Vec2 pixel) const;
    /// None for a point that is not ahead.
    std::optional<Vec2> pixelOf(const Vec3& point) const;
    /// Whether any of a ball may be in the picture.
    bool maySee(const Vec3& centre, float radius) const;
};

} // namespace populace
