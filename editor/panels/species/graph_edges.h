#pragma once

#include "operations/relations.h"
#include "panels/species/graph_canvas.h"
#include "workbench/play_controller.h"

namespace populace {

/// An arrow for each relation, and a dotted one from each species to the one that it extends. The
/// labels say how many agents act on each feeling just now, and how far adapted feelings have
/// drifted.
std::vector<GraphEdge> edgesOf(std::vector<Relation> relations, const World& world,
                               const PlayController& playController);

} // namespace populace
