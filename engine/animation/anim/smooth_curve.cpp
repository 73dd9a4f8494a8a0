#include "anim/smooth_curve.h"

namespace populace {

std::vector<Vec3> smoothCurveThrough(std::span<const std::optional<Vec3>> values, float ease) {
    const std::size_t count = values.size();
    const double stiffness = square(square(ease)) / 4;
    const double hold = 1e4 * (1 + stiffness);
    // The normal equations are symmetric, with two bands beside the diagonal. Each row keeps its
    // diagonal entry and the two to the right of it.
    std::vector<glm::dvec3> rows(count + 2, glm::dvec3(1, 0, 0));
    std::vector<glm::dvec3> sums(count + 2, glm::dvec3(0));
    for (std::size_t i = 0; i < count; ++i) {
        if (values[i]) {
            rows[i].x += hold;
            sums[i] = hold * glm::dvec3(*values[i]);
        }
        if (i + 2 < count) {
            rows[i] += stiffness * glm::dvec3(1, -2, 1);
            rows[i + 1] += stiffness * glm::dvec3(4, -2, 0);
            rows[i + 2].x += stiffness;
        }
    }
    // Gaussian elimination, and then back substitution.
    for (std::size_t i = 0; i < count; ++i) {
        const glm::dvec3 row = rows[i];
        rows[i + 1] -= row.y / row.x * glm::dvec3(row.y, row.z, 0);
        rows[i + 2].x -= row.z / row.x * row.z;
        sums[i + 1] -= row.y / row.x * sums[i];
        sums[i + 2] -= row.z / row.x * sums[i];
    }
    std::vector<Vec3> curve(count);
    for (std::size_t i = count; i-- > 0;) {
        sums[i] = (sums[i] - rows[i].y * sums[i + 1] - rows[i].z * sums[i + 2]) / rows[i].x;
        curve[i] = sums[i];
    }
    return curve;
}

} // namespace populace
