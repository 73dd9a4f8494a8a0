#pragma once

#include "asset/bounding_box.h"
#include "spatial/convex.h"

namespace populace {

/// Which side of a closed, solid shape a face is on.
enum class FaceSide : std::uint8_t {
    Sheet, ///< It is part of no such shape, so its winding says nothing.
    Top,
    Underside,
};

/// The cosine of the steepest slope that is walked: 45°, and a degree for rounding.
constexpr float steepestFloor = 0.6947F;

/// One triangle of a collider. Its corners go anticlockwise, seen from above, however the model
/// wound them.
struct Face {
    std::array<Vec3, 3> corners{};
    FaceSide side = FaceSide::Sheet;
    bool steep = false; ///< Too steep to walk on.

    /// Upward, and twice as long as the face is large.
    Vec3 normal() const { return glm::cross(corners[1] - corners[0], corners[2] - corners[0]); }
    BoundingBox bounds() const {
        return {glm::min(glm::min(corners[0], corners[1]), corners[2]),
                glm::max(glm::max(corners[0], corners[1]), corners[2])};
    }
    std::array<Vec2, 3> outline() const {
        return {onGround(corners[0]), onGround(corners[1]), onGround(corners[2])};
    }
    /// Nothing is above or below an upright face.
    bool isUpright() const {
        const Vec3 up = normal();
        return square(up.y) <= 1e-6F * lengthSquared(up);
    }
    /// The height of its plane. It must not be upright.
    float heightAt(Vec2 point) const {
        const Vec3 up = normal();
        return corners[0].y - glm::dot(onGround(up), point - onGround(corners[0])) / up.y;
    }

    /// The fraction of a segment at which it goes through the face, from either side.
    std::optional<float> crossing(const Vec3& from, const Vec3& to) const {
        constexpr float seam = 1e-5F; // So that no ray slips between two faces.
        const Vec3 first = corners[1] - corners[0];
        const Vec3 second = corners[2] - corners[0];
        const Vec3 sideways = glm::cross(to - from, second);
        const float volume = glm::dot(first, sideways);
        if (std::abs(volume) < 1e-12F) {
            return std::nullopt;
        }
        const Vec3 offset = from - corners[0];
        const Vec3 turned = glm::cross(offset, first);
        const Vec3 shares = Vec3(glm::dot(offset, sideways), glm::dot(to - from, turned),
                                 glm::dot(second, turned)) /
                            volume;
        return shares.x >= -seam && shares.y >= -seam && shares.x + shares.y <= 1 + seam &&
                       shares.z >= 0 && shares.z <= 1
                   ? std::optional(shares.z)
                   : std::nullopt;
    }
};

} // namespace populace
