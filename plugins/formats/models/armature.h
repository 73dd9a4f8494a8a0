#pragma once

#include "asset/asset.h"
#include "core/result.h"
#include "nodes.h"

struct aiMesh; // NOLINT(readability-identifier-naming): the name is Assimp's

namespace populace::models {

constexpr float farthest = 1e9F; ///< Metres from the origin.

/// A scene's skeleton, which is empty if no mesh is skinned.
struct Armature {
    Rig rig;
    std::vector<std::uint16_t> joints; ///< For each node, the one that carries it.
};

/// The joints rest where the nodes stand, with any scale baked into their places.
Result<Armature> findArmature(const Nodes& nodes, const Ties& ties);

/// One for each of the mesh's vertices. `ties` are its own, and it must have some.
std::vector<Influences> influencesOn(const aiMesh& mesh, std::span<const Tie> ties,
                                     const Armature& armature);

} // namespace populace::models
