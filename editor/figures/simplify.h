#pragma once

#include "scene/render_scene.h"

namespace populace {

/// What becomes of the edges where a mesh's colour or normal jumps. Welding them leaves about a
/// third of the triangles, but moves the borders between colours. A texture's are always kept.
enum class Seams : bool { Kept, Welded };

/// Simplifies a mesh, which may then deviate from its surface by up to `error`. `share` is its
/// fraction of the whole figure, and `extent` the figure's size.
void simplify(RenderMesh& mesh, float error, float share, float extent, Seams seams);

} // namespace populace
