#pragma once

#include "sdk/writer.h"

#include <map>

// What every writer needs to know of a figure.

namespace populace::writers {

/// Fails if a figure's clip does not match its rig, or has a transform that is not finite.
Status checkClip(const BakedFigure& figure);

/// Each joint at rest, in the figure's own axes.
std::vector<Transform> globalRestPose(const Rig& rig);

/// For each joint, what takes a vertex of the figure's meshes to the joint's own space.
std::vector<glm::mat4> inverseBindMatrices(const BakedFigure& figure);

/// Whether the clip ever scales a joint.
bool isStretched(const Clip& clip, std::size_t joint);

/// One of a mesh's materials, or the stand-in for `noMaterial`. It is blended if `translucent`.
Material materialOf(const BakedMesh& mesh, std::int16_t material, bool translucent);

glm::mat4 matrixOf(const Transform& place, const Vec3& scale = Vec3(1));

/// Whether two positions or rotations differ by no more than rounding.
template <class Vector>
bool alike(const Vector& a, const Vector& b) {
    return glm::distance(a, b) < 1e-5F;
}

/// Other programs bind motion to joints by name, so no name may come twice in a file.
class UniqueNames {
public:
    /// The name itself in UTF-8, or `name_2` and so on. `otherwise` stands in for an empty one.
    std::string claim(std::string name, std::string_view otherwise);

private:
    std::map<std::string, int> taken_; ///< With the last number that was put after each.
};

/// Turns the -Z that a light shines along to a direction.
inline Quat shiningAlong(const Vec3& direction) {
    return glm::normalize(Quat(Vec3(0, 0, -1), direction));
}

} // namespace populace::writers
