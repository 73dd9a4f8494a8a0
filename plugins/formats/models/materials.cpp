#include "materials.h"

#include <assimp/GltfMaterial.h>
#include <assimp/scene.h>
#include <glm/gtc/color_space.hpp>

#include <array>

namespace populace::models {
namespace {

/// Within 0 to 1, and 0 for NaN.
float saturate(float value) {
    return value > 0 ? std::min(value, 1.F) : 0;
}

Vec3 linear(const aiColor4D& colour, ColourModel colourModel) {
    const Vec3 written(saturate(colour.r), saturate(colour.g), saturate(colour.b));
    return colourModel == ColourModel::Gltf ? written : glm::convertSRGBToLinear(written);
}

Colour fromLinear(const Vec3& light) {
    const Vec3 levels = glm::round(glm::convertLinearToSRGB(light, 2.4F) * 255.F);
    return {static_cast<std::uint8_t>(levels.x), static_cast<std::uint8_t>(levels.y),
            static_cast<std::uint8_t>(levels.z)};
}

/// Our textures always repeat, so the UVs of one that should be clamped are clamped here.
float bounded(float coordinate, aiTextureMapMode mode) {
    constexpr float maxRepeats = 1e6F;
    if (mode == aiTextureMapMode_Clamp || mode == aiTextureMapMode_Decal) {
        return saturate(coordinate);
    }
    return std::abs(coordinate) < maxRepeats ? coordinate : 0;
}

/// A base-colour texture and one mesh's UVs for it.
struct TextureMapping {
    std::int16_t image = noImage;
    const aiVector3D* uvs = nullptr;
    std::array<aiTextureMapMode, 3> modes{};

    Vec2 uvOf(std::size_t vertex) const {
        return {bounded(uvs[vertex].x, modes[0]), 1 - bounded(uvs[vertex].y, modes[1])};
    }
};

/// The material's alpha cutoff, which is 0 if it is opaque.
float cutoffOf(const aiMaterial& material) {
    float cutoff = 0.5F;
    aiString mode;
    if (material.Get(AI_MATKEY_GLTF_ALPHAMODE, mode) != AI_SUCCESS) {
        return material.GetTextureCount(aiTextureType_OPACITY) > 0 ? cutoff : 0;
    }
    if (mode == aiString("MASK")) {
        material.Get(AI_MATKEY_GLTF_ALPHACUTOFF, cutoff);
    }
    return mode == aiString("OPAQUE") ? 0 : saturate(cutoff);
}

/// Only glTF's opacity is trusted: exporters of the other formats disagree on which end is
/// transparent.
std::uint8_t opacityOf(const aiMaterial& material) {
    aiString mode;
    aiColor4D colour(1);
    if (material.Get(AI_MATKEY_GLTF_ALPHAMODE, mode) == AI_SUCCESS && mode == aiString("BLEND")) {
        material.Get(AI_MATKEY_BASE_COLOR, colour);
    }
    return static_cast<std::uint8_t>(std::lround(opaque * saturate(colour.a)));
}

TextureMapping findTextureMapping(const aiMaterial& material, const aiMesh& mesh,
                                  Textures& textures, Diagnostics& warnings) {
    for (const aiTextureType type : {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR}) {
        TextureMapping mapping;
        aiString name;
        unsigned set = 0;
        if (material.GetTexture(type, 0, &name, nullptr, &set, nullptr, nullptr,
                                mapping.modes.data()) != AI_SUCCESS ||
            name.length == 0) {
            continue;
        }
        mapping.uvs = mesh.mTextureCoords[mesh.HasTextureCoords(set) ? set : 0];
        if (mapping.uvs != nullptr) {
            mapping.image = textures.find(name.C_Str(), cutoffOf(material), warnings);
            return mapping;
        }
    }
    return {};
}

Vec3 materialColour(const aiMaterial& material, const aiMesh& mesh, ColourModel colourModel) {
    aiColor4D colour(1);
    // Assimp makes up a grey material for a mesh that has none, which would dim its own colours.
    const bool madeUp = material.GetName() == aiString(AI_DEFAULT_MATERIAL_NAME);
    if (!(madeUp && mesh.HasVertexColors(0)) &&
        material.Get(AI_MATKEY_COLOR_DIFFUSE, colour) != AI_SUCCESS) {
        material.Get(AI_MATKEY_BASE_COLOR, colour);
    }
    return linear(colour, colourModel);
}

} // namespace

std::vector<Vertex> verticesWithMaterial(const aiScene& scene, const aiMesh& mesh,
                                         ColourModel colourModel, Textures& textures,
                                         Diagnostics& warnings) {
    const aiMaterial plain;
    const aiMaterial& material =
        mesh.mMaterialIndex < scene.mNumMaterials ? *scene.mMaterials[mesh.mMaterialIndex] : plain;
    const TextureMapping mapping = findTextureMapping(material, mesh, textures, warnings);
    const bool textured = mapping.image != noImage;
    // A dark tint would hide a placeholder.
    const bool tinted =
        !textured || (colourModel == ColourModel::Gltf && textures[mapping.image].missing.empty());
    const Vec3 base = tinted ? materialColour(material, mesh, colourModel) : Vec3(1);

    std::vector<Vertex> vertices(
        mesh.mNumVertices,
        {.colour = fromLinear(base), .image = mapping.image, .opacity = opacityOf(material)});
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        vertices[i].position = {mesh.mVertices[i].x, mesh.mVertices[i].y, mesh.mVertices[i].z};
        if (mesh.HasVertexColors(0)) {
            vertices[i].colour = fromLinear(base * linear(mesh.mColors[0][i], colourModel));
        }
        if (textured) {
            vertices[i].uv = mapping.uvOf(i);
        }
    }
    return vertices;
}

} // namespace populace::models
