#pragma once

#include "narrow_phase.h"

namespace populace::forces {

/// Adds an agent's separations from the triangles of a thing's mesh that are within `reach`: the
/// nearest one on each side.
void fromTriangles(const Substep& step, std::uint32_t agent, std::uint32_t thing, float reach,
                   std::vector<Separation>& found);

} // namespace populace::forces
