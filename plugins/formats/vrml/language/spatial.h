#pragma once

#include "formats/vrml/language/scene.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>

// Fields as vectors, rotations and matrices.

namespace populace::vrml {

using Matrix = glm::dmat4;

inline glm::dvec2 vec2At(const Value& value, std::size_t item = 0) {
    return {value.number(2 * item), value.number(2 * item + 1)};
}

inline glm::dvec3 vec3At(const Value& value, std::size_t item = 0) {
    return {value.number(3 * item), value.number(3 * item + 1), value.number(3 * item + 2)};
}

inline glm::dvec3 directionOr(const glm::dvec3& vector, const glm::dvec3& otherwise) {
    const double length = glm::length(vector);
    return length > 1e-12 ? vector / length : otherwise;
}

/// A rotation with a zero axis is the identity.
glm::dquat rotationAt(const Value& value, std::size_t item = 0);

/// The fields of a Transform node.
struct TransformFields {
    glm::dvec3 translation{0};
    glm::dquat rotation{1, 0, 0, 0};
    glm::dvec3 scale{1};
    glm::dquat scaleOrientation{1, 0, 0, 0};
    glm::dvec3 centre{0};

    Matrix matrix() const;
};

/// For a node that has a Transform's fields.
TransformFields transformFieldsOf(const Node& node);

} // namespace populace::vrml
