#pragma once

#include <glm/mat4x4.hpp>

#include <map>
#include <span>
#include <string_view>
#include <vector>

struct aiScene; // NOLINT(readability-identifier-naming): the name is Assimp's
struct aiBone;  // NOLINT(readability-identifier-naming): likewise

namespace populace::models {

/// It must not outlive its scene.
struct Node {
    std::string_view name;
    std::span<const unsigned> meshes;
    std::size_t parent = 0; ///< The root is its own.
    glm::mat4 toParent{1};
    glm::mat4 toWorld{1};

    /// Assimp spreads an FBX node's pivots over a chain of nodes of its own, named after it.
    bool isPivot() const { return owner() != name; }
    /// The name of the node that it is a pivot of, or else its own.
    std::string_view owner() const { return name.substr(0, name.find("_$AssimpFbx$")); }
};

/// Every node comes after its parent.
using Nodes = std::vector<Node>;

Nodes listNodes(const aiScene& scene);

using NodeNames = std::map<std::string_view, std::size_t>;

/// A bone is known only by its name, which a mesh's node may share. The bone then has it.
NodeNames nameNodes(const Nodes& nodes);

/// A node that a mesh's vertices follow.
struct BoneBinding {
    std::size_t node = 0;
    const aiBone* bone = nullptr;
    glm::mat4 toNode{1}; ///< From the mesh's axes, as they were bound.
};

/// For each of the scene's meshes, in the order of the nodes. A rigid or unused mesh has none.
using BoneBindings = std::vector<std::vector<BoneBinding>>;

BoneBindings findBoneBindings(const aiScene& scene, const Nodes& nodes);

} // namespace populace::models
