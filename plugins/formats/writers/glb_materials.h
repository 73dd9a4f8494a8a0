#pragma once

#include "glb_buffer.h"
#include "sdk/writer.h"

namespace populace::writers {

/// Adds each material and texture to a model once. The scene must outlive it.
class Materials {
public:
    explicit Materials(tinygltf::Model& model) : model_(model) {}

    /// For the triangles of a mesh that have one opacity, and one of its images or `noImage`.
    int of(const BakedMesh& part, std::int16_t image, std::uint8_t opacity);

private:
    int textureOf(const Image& image);

    tinygltf::Model& model_;
    std::map<std::tuple<const Image*, bool, std::uint8_t>, int> materials_;
    std::map<const Image*, int> textures_;
};

} // namespace populace::writers
