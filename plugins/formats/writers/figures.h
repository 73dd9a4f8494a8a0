#pragma once

#include "sdk/writer.h"

#include <set>

// What every writer needs to know of a figure.

namespace populace::writers {

/// Fails if a figure's clip does not match its rig, or has a transform that is not finite.
Status checkClip(const BakedFigure& figure);

/// Each joint at rest, in the figure's own axes.
std::vector<Transform> globalRestPose(const Rig& rig);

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
    std::set<std::string> taken_;
};

} // namespace populace::writers
