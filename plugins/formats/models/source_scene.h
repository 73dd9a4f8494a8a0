#pragma once

#include "asset/asset.h"

#include <map>
#include <set>
#include <string_view>

namespace populace::models {

// A model file's contents, whichever reader gave them. `flatten` makes an asset of them.

struct Node {
    std::string name;
    std::vector<std::size_t> meshes;
    std::size_t parent = 0; ///< The root is its own parent.
    glm::mat4 toParent{1};
    glm::mat4 toWorld{1};
    std::vector<float> morphWeights; ///< At rest. Any that it lacks are 0.
    bool isCameraOrLight = false;
    std::string humanBone; ///< As in `Joint`.

    /// Assimp spreads an FBX node's pivots over a chain of nodes of its own, named after it.
    bool isPivot() const { return owner() != name; }
    /// The name of the node that it is a pivot of, or else its own.
    std::string_view owner() const {
        return std::string_view(name).substr(0, name.find("_$AssimpFbx$"));
    }
};

/// Every node comes after its parent.
using Nodes = std::vector<Node>;

/// A bone that a mesh is skinned to.
struct BoneBinding {
    std::size_t node = 0;
    glm::mat4 toNode{1}; ///< The inverse bind matrix.
};

/// A mesh in its own axes.
struct SourceMesh {
    Mesh mesh;
    std::vector<BoneBinding> bones; ///< None if it is rigid.
    std::vector<Influences> skin;   ///< For each vertex if it has bones, as indices into those.
    std::vector<MorphTarget> morphs;
};

enum class Interpolation : std::uint8_t { Linear, Step, Cubic };

/// The keys of one property of a node.
struct Channel {
    std::vector<double> times; ///< In seconds, rising.
    /// The same count of numbers for each key. A cubic key has its in-tangent, its value and its
    /// out-tangent. A rotation is x, y, z, w.
    std::vector<float> values;
    Interpolation interpolation = Interpolation::Linear;
};

/// A channel with no keys leaves that property as it was saved.
struct Track {
    Channel translation;
    Channel rotation;
    Channel scale;
    Channel weights;
};

struct SourceAnimation {
    std::string name;
    std::map<std::size_t, Track> tracks; ///< By node.
};

/// A `MorphPreset`, by nodes.
struct SourceExpression {
    struct Binding {
        std::size_t node = 0;
        MorphWeight weight; ///< Of one of that node's own morph targets.
    };

    std::string name;
    std::vector<Binding> bindings;
};

struct SourceScene {
    Nodes nodes;
    std::vector<SourceMesh> meshes;
    std::vector<SourceAnimation> animations;
    std::vector<Material> materials;
    std::vector<Image> images;
    std::vector<SourceExpression> expressions;
    // Each with its node, in whose axes a collider lies.
    std::vector<std::pair<std::size_t, SpringJoint>> springs;
    std::vector<std::pair<std::size_t, SpringCollider>> springColliders;
    bool hasPointsOrLines = false;
    std::set<std::string> leftOut; ///< The names of what else the reader passed over.
};

} // namespace populace::models
