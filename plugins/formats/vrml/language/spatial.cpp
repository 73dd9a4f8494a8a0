#include "formats/vrml/language/spatial.h"

namespace populace::vrml {

glm::dquat rotationAt(const Value& value, std::size_t item) {
    const auto at = [&](std::size_t part) { return value.number(4 * item + part); };
    const glm::dvec3 axis = directionOr({at(0), at(1), at(2)}, glm::dvec3(0));
    return axis == glm::dvec3(0) ? glm::dquat(1, 0, 0, 0) : glm::angleAxis(at(3), axis);
}

Matrix TransformFields::matrix() const {
    const glm::dmat3 axes = glm::mat3_cast(scaleOrientation);
    const glm::dmat3 stretched(axes[0] * scale.x, axes[1] * scale.y, axes[2] * scale.z);
    const glm::dmat3 linear = glm::mat3_cast(rotation) * stretched * glm::transpose(axes);
    Matrix whole(linear);
    whole[3] = glm::dvec4(translation + centre - linear * centre, 1);
    return whole;
}

TransformFields transformFieldsOf(const Node& node) {
    return {vec3At(node["translation"]), rotationAt(node["rotation"]), vec3At(node["scale"]),
            rotationAt(node["scaleOrientation"]), vec3At(node["center"])};
}

} // namespace populace::vrml
