#pragma once

#include "core/maths.h"

#include <array>
#include <cstdint>
#include <vector>

namespace populace {

/// A lamp's shadow map, drawn on the CPU. Its faces look along +X, -X, +Y, -Y, +Z and -Z. Across a
/// face runs the next axis after its own, and down it the one after that.
class ShadowCube {
public:
    static constexpr int side = 128;
    static constexpr int faces = 6;

    /// Lengths are in the lamp's ranges. What is nearer than `nearest` along an axis is left out.
    explicit ShadowCube(float nearest);

    /// The corners are relative to the lamp. Both sides of the triangle cast a shadow.
    void add(const std::array<Vec3, 3>& corners);
    /// The distance along the face's axis to what a texel sees: 65535 for the range or more.
    std::uint16_t depthAt(int face, int x, int y) const;

private:
    /// The corners are in the face's axes.
    void clipAndFill(int face, const std::array<Vec3, 3>& corners);
    /// Each corner is a place in texels, and one over its distance.
    void fill(int face, const Vec3& a, const Vec3& b, const Vec3& c);

    float nearest_;
    std::vector<float> nearness_; ///< One over each texel's distance.
};

} // namespace populace
