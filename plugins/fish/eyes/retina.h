#pragma once

#include "sdk/animat.h"

namespace populace::fish {

/// How much two colours differ, from 0 to 1 between black and white.
inline float colourDifference(Colour a, Colour b) {
    const Vec3 difference(a.red - b.red, a.green - b.green, a.blue - b.blue);
    return std::sqrt(lengthSquared(difference) / (3 * square(255)));
}

/// The heading and the elevation of a direction.
Vec2 anglesOf(const Vec3& offset);
Vec3 directionAt(Vec2 angles);

/// What one eye has received.
struct RetinalImage {
    Vec3 origin{0};
    Vec2 gaze{0}; ///< Its heading and elevation in the world.
    std::vector<Vec3> directions;
    std::vector<RaySample> samples;

    Vec3 pointOf(std::size_t receptor) const {
        return origin + directions[receptor] * samples[receptor].distance;
    }
};

/// A square of receptors that crowd together toward the middle, the fovea.
class Retina {
public:
    /// An even `side` is made odd, so that one receptor lies on the axis.
    Retina(std::uint32_t side, float halfField);

    std::size_t side() const { return side_; }
    float halfField() const { return halfField_; }
    /// The angle from the axis at a place across it, from -1 to 1.
    float angleAt(float across) const;
    std::vector<float> edges() const;
    /// The angle between neighbouring receptors, this far from the axis.
    float spacingAt(float angle) const;

    RetinalImage expose(const RayCaster& rays, const Vec3& origin, Vec2 gaze) const;

private:
    std::size_t side_;
    float halfField_;
    std::vector<Vec3> directions_; ///< Of an eye that looks along +Z.
};

} // namespace populace::fish
