#pragma once

#include "formats/models/gltf/accessors.h"
#include "formats/models/source_scene.h"

namespace populace::models {

/// For each of a file's nodes, its index in the source scene, unless it is not in that scene.
class NodeMap {
public:
    /// Lists the nodes of the file's default scene, with no meshes yet.
    NodeMap(const GltfFile& file, SourceScene& scene);

    std::optional<std::size_t> operator[](const Json& index) const;
    /// A source node's JSON, which is null for a root that the file does not have.
    const Json& sourceOf(std::size_t node) const { return *sources_[node]; }
    std::size_t size() const { return sources_.size(); }

private:
    std::vector<std::optional<std::size_t>> indices_;
    std::vector<const Json*> sources_;
};

/// Moves a node's meshes to a new child for each instance that `EXT_mesh_gpu_instancing` gives it.
void addInstances(const Json& source, std::size_t node, Accessors& accessors, Nodes& nodes);

} // namespace populace::models
