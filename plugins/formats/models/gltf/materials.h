#pragma once

#include "formats/models/gltf/file.h"
#include "formats/models/source_scene.h"
#include "formats/models/textures.h"

namespace populace::models {

/// Where one of our UV sets comes from: a `TEXCOORD_n`, and a texture transform to bake into it.
struct UvSource {
    std::size_t texCoord = 0;
    glm::mat3x2 transform{1};

    bool operator==(const UvSource&) const = default;
};

/// A set that none of the material's maps use has no source, and keeps the file's own.
using UvSources = std::array<std::optional<UvSource>, maxUvSets>;

/// Adds each of a file's materials to a scene on first use.
class GltfMaterials {
public:
    GltfMaterials(GltfFile& file, Textures& textures, SourceScene& scene)
        : file_(file), textures_(textures), scene_(scene) {}

    struct Use {
        std::int16_t material = noMaterial;
        UvSources uvSources;
        bool usesAlpha = false;
    };

    /// For a primitive's `material`, which may be null.
    Use operator[](const Json& index);

private:
    void addMap(Material& material, Material::Map map, const Json& info, UvSources& uvSources);

    GltfFile& file_;
    Textures& textures_;
    SourceScene& scene_;
    std::map<std::size_t, Use> uses_;
    std::map<std::size_t, std::optional<std::string>> dataUris_; ///< By image.
};

} // namespace populace::models
