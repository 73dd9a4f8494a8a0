#pragma once

#include "scene/render_scene.h"

namespace populace {

/// Simplifies a mesh, which may then deviate from its surface by up to `error`. `share` is its
/// fraction of the whole figure, and `extent` the figure's size.
void simplify(RenderMesh& mesh, float error, float share, float extent);

} // namespace populace
