#pragma once

#include "core/maths.h"

#include <glm/mat4x3.hpp>
#include <glm/mat4x4.hpp>

#include <optional>
#include <utility>

namespace populace {

/// The part of a level that a view shows.
struct Cutaway {
    static constexpr float none = 1e6F;

    float height = none; ///< Nothing above it is drawn or picked.
    float floor = 0;     ///< The height of the floor that is being edited.

    bool isOn() const { return height != none; }
    bool hides(const Vec3& point) const { return point.y > height; }
    /// Whether a point is on a lower storey than the one that is being edited.
    bool isDownstairs(const Vec3& point) const { return isOn() && point.y < floor - 1.5F; }

    bool operator==(const Cutaway&) const = default;
};

struct Ray {
    static constexpr float length = 8000;

    Vec3 origin{0};
    Vec3 direction{0, 0, 1}; ///< Of unit length.

    Cutaway cutaway;
    bool isInPlan = false;

    Vec3 at(float distance) const { return origin + direction * distance; }
    /// The ends of the part that is under the cutaway. They are equal if there is none.
    std::pair<Vec3, Vec3> visibleSegment() const;
};

/// A camera and its viewport. Pixels are counted from the top left.
struct Camera {
    Vec3 eye{0};
    float heading = 0;
    float pitch = 0;               ///< Upward.
    float halfAngle = radians(32); ///< Half the horizontal field of view.
    float focusDistance = 10;      ///< Distance to what is being looked at.
    Vec2 viewportSize{1};
    /// Metres per pixel of an orthographic plan view, or 0 for perspective. The renderer draws only
    /// perspective views.
    float orthoScale = 0;
    Cutaway cutaway;

    Vec3 forward() const { return atHeight(direction(heading) * cosine(pitch), sine(pitch)); }
    Vec3 right() const { return atHeight(rightOf(direction(heading)), 0); }
    Vec3 up() const { return glm::cross(right(), forward()); }
    /// Half the width and height of the view frustum, one metre ahead.
    Vec2 halfExtent() const {
        return std::tan(halfAngle) * Vec2(1, viewportSize.y / viewportSize.x);
    }

    /// Distance of the near clipping plane.
    float nearPlane() const { return std::max(0.1F, focusDistance / 160); }
    /// How wide a pixel is at a point.
    float metresPerPixel(const Vec3& point) const;

    glm::mat4 worldToClip() const;
    Ray rayThrough(Vec2 pixel) const;
    /// Projects a point to the viewport. None if it is behind the near plane.
    std::optional<Vec2> pixelOf(const Vec3& point) const;
};

/// The four side planes of a camera's view frustum, for frustum culling.
class Frustum {
public:
    explicit Frustum(const Camera& camera);

    /// A lower bound on a point's distance outside the frustum. It is negative inside.
    float distanceTo(const Vec3& point) const {
        const glm::vec4 beyond = (point - eye_) * outward_;
        return std::max(std::max(beyond.x, beyond.y), std::max(beyond.z, beyond.w));
    }

private:
    Vec3 eye_;
    glm::mat4x3 outward_;
};

} // namespace populace
