#pragma once

#include "nodes.h"

namespace populace::models {

/// A node that a mesh's vertices follow.
struct Tie {
    std::size_t node = 0;
    const aiBone* bone = nullptr;
};

/// For each of the scene's meshes, in the order of the nodes. A rigid or unused mesh has none.
using Ties = std::vector<std::vector<Tie>>;

Ties findTies(const aiScene& scene, const Nodes& nodes);

/// Moves the nodes from whatever pose the file was saved in to the one that its meshes were bound
/// in. What hangs from a bone moves with it.
void takeBindPose(Nodes& nodes, const Ties& ties);

} // namespace populace::models
