#pragma once

#include "glb_buffer.h"
#include "sdk/writer.h"

namespace tinygltf {
struct Material;
}

namespace populace::writers {

/// Adds each material and texture to a model once. The scene must outlive it.
class Materials {
public:
    explicit Materials(tinygltf::Model& model) : model_(model) {}

    /// For the triangles of a mesh that have one of its materials or `noMaterial`. They are
    /// `translucent` if their vertices' opacity counts.
    int of(const BakedMesh& part, std::int16_t material, bool translucent);
    /// The original of an added material, with its base colour multiplied by any that the part
    /// gives it.
    int inColour(int material, const BakedPart& part);

private:
    tinygltf::Material converted(const Material& material, const Asset* asset);
    int textureOf(const Image& image, const TextureSampler& sampler);
    void useExtension(const std::string& name);

    tinygltf::Model& model_;
    std::map<std::tuple<const Asset*, std::int16_t, bool>, int> materials_;
    std::map<std::pair<int, Colour>, int> coloured_;
    std::map<int, int> originals_;        ///< Of the coloured materials.
    std::map<int, std::int16_t> sources_; ///< Each original's index in its asset.
    std::map<const Image*, int> images_;
    std::map<TextureSampler, int> samplers_;
    std::map<std::pair<int, int>, int> textures_; ///< By image and sampler.
};

} // namespace populace::writers
