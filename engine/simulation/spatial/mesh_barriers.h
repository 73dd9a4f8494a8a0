#pragma once

#include "spatial/barrier.h"
#include "spatial/mesh_topology.h"

namespace populace {

/// The barriers that stand for a mesh's steep faces and rims. An upright wall is matched to within
/// a few centimetres, doorways included. One that leans or has a slanted edge becomes a stack of
/// low barriers.
std::vector<Barrier> barriersOf(const MeshTopology& topology);

} // namespace populace
