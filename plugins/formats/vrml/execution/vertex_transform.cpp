#include "formats/vrml/execution/vertex_transform.h"

#include "formats/vrml/language/spatial.h"

#include <algorithm>

namespace populace::vrml {
namespace {

std::size_t indexUpTo(double number, std::size_t limit) {
    return number > 0 ? static_cast<std::size_t>(std::min(number, static_cast<double>(limit))) : 0;
}

} // namespace

void VertexTransform::apply(std::vector<double>& result) const {
    const std::size_t count = std::min(points.numbers.size(), result.size()) / 3;
    // Parts do not overlap in a real figure. In any other, this bounds the time.
    std::size_t budget = 8 * count;
    std::vector<Matrix> ancestors;
    for (std::size_t part = 0; part < groups.numbers.size() / 3; ++part) {
        const bool scaled = 3 * part < scales.numbers.size();
        const Matrix own =
            TransformFields{vec3At(translations, part), rotationAt(rotations, part),
                            scaled ? vec3At(scales, part) : glm::dvec3(1),
                            rotationAt(scaleOrientations, part), vec3At(centres, part)}
                .matrix();
        ancestors.resize(indexUpTo(groups.number(3 * part), ancestors.size()));
        ancestors.push_back(ancestors.empty() ? own : ancestors.back() * own);
        const std::size_t end = indexUpTo(groups.number(3 * part + 2), count);
        for (std::size_t i = indexUpTo(groups.number(3 * part + 1), count); i < end && budget > 0;
             ++i, --budget) {
            const glm::dvec4 moved = ancestors.back() * glm::dvec4(vec3At(points, i), 1);
            result[3 * i] = moved.x;
            result[3 * i + 1] = moved.y;
            result[3 * i + 2] = moved.z;
        }
    }
}

} // namespace populace::vrml
