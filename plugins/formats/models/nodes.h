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
    std::size_t parent = 0; ///< The root is its own parent.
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

/// Maps names to nodes. A bone is known only by its name, which a mesh's node may share; the bone's
/// node then wins.
NodeNames nameNodes(const Nodes& nodes);

/// A bone that a mesh is skinned to.
struct BoneBinding {
    std::size_t node = 0;
    const aiBone* bone = nullptr;
    glm::mat4 toNode{1}; ///< The inverse bind matrix.
};

/// The bindings of each of the scene's meshes, in node order. A rigid or unused mesh has none.
using BoneBindings = std::vector<std::vector<BoneBinding>>;

BoneBindings findBoneBindings(const aiScene& scene, const Nodes& nodes);

} // namespace populace::models
