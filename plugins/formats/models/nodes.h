#pragma once

#include <assimp/scene.h>

#include <span>
#include <vector>

namespace populace::models {

struct Node {
    const aiNode* source = nullptr;
    std::size_t parent = 0; ///< The root is its own.
    aiMatrix4x4 toWorld;

    std::span<const unsigned> meshes() const { return {source->mMeshes, source->mNumMeshes}; }
};

/// Every node comes after its parent.
using Nodes = std::vector<Node>;

Nodes listNodes(const aiScene& scene);

} // namespace populace::models
