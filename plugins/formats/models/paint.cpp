#include "paint.h"

#include <assimp/scene.h>
#include <glm/gtc/color_space.hpp>

#include <array>

namespace populace::models {
namespace {

/// Within 0 to 1, and 0 for NaN.
float share(float value) {
    return value > 0 ? std::min(value, 1.F) : 0;
}

Vec3 linear(const aiColor4D& colour, Shading shading) {
    const Vec3 written(share(colour.r), share(colour.g), share(colour.b));
    return shading == Shading::Gltf ? written : glm::convertSRGBToLinear(written);
}

Colour fromLinear(const Vec3& light) {
    const Vec3 levels = glm::round(glm::convertLinearToSRGB(light, 2.4F) * 255.F);
    return {static_cast<std::uint8_t>(levels.x), static_cast<std::uint8_t>(levels.y),
            static_cast<std::uint8_t>(levels.z)};
}

float wrap(float coordinate, aiTextureMapMode mode) {
    // A vertex on the far edge belongs to that edge, and not to the start of the next tile.
    if (mode == aiTextureMapMode_Clamp || mode == aiTextureMapMode_Decal || coordinate == 1) {
        return share(coordinate);
    }
    return share(mode == aiTextureMapMode_Mirror ? std::abs(std::remainder(coordinate, 2.F))
                                                 : glm::fract(coordinate));
}

/// A base-colour texture as one mesh wears it.
struct Skin {
    const Image* image = nullptr;
    const aiVector3D* uvs = nullptr;
    std::array<aiTextureMapMode, 3> modes{};

    Vec3 linearAt(std::size_t vertex) const {
        const Vec2 uv(wrap(uvs[vertex].x, modes[0]), wrap(uvs[vertex].y, modes[1]));
        return glm::convertSRGBToLinear(image->at(uv));
    }
};

std::optional<Skin> findSkin(const aiMaterial& material, const aiMesh& mesh, Textures& textures,
                             Diagnostics& warnings) {
    for (const aiTextureType type : {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR}) {
        Skin skin;
        aiString name;
        unsigned set = 0;
        if (material.GetTexture(type, 0, &name, nullptr, &set, nullptr, nullptr,
                                skin.modes.data()) != AI_SUCCESS ||
            name.length == 0) {
            continue;
        }
        skin.uvs = mesh.mTextureCoords[mesh.HasTextureCoords(set) ? set : 0];
        skin.image = skin.uvs == nullptr ? nullptr : textures.find(name.C_Str(), warnings);
        if (skin.image != nullptr) {
            return skin;
        }
    }
    return std::nullopt;
}

Vec3 materialColour(const aiMaterial& material, const aiMesh& mesh, Shading shading) {
    aiColor4D colour(1);
    // Assimp makes up a grey material for a mesh that has none, which would dim its own colours.
    const bool madeUp = material.GetName() == aiString(AI_DEFAULT_MATERIAL_NAME);
    if (!(madeUp && mesh.HasVertexColors(0)) &&
        material.Get(AI_MATKEY_COLOR_DIFFUSE, colour) != AI_SUCCESS) {
        material.Get(AI_MATKEY_BASE_COLOR, colour);
    }
    return linear(colour, shading);
}

} // namespace

std::vector<Colour> paint(const aiScene& scene, const aiMesh& mesh, Shading shading,
                          Textures& textures, Diagnostics& warnings) {
    const aiMaterial plain;
    const aiMaterial& material =
        mesh.mMaterialIndex < scene.mNumMaterials ? *scene.mMaterials[mesh.mMaterialIndex] : plain;
    const std::optional<Skin> skin = findSkin(material, mesh, textures, warnings);
    const Vec3 base =
        skin && shading == Shading::Classic ? Vec3(1) : materialColour(material, mesh, shading);

    std::vector<Colour> colours(mesh.mNumVertices, fromLinear(base));
    if (skin || mesh.HasVertexColors(0)) {
        for (std::size_t vertex = 0; vertex < colours.size(); ++vertex) {
            const Vec3 own =
                mesh.HasVertexColors(0) ? linear(mesh.mColors[0][vertex], shading) : Vec3(1);
            colours[vertex] = fromLinear(base * own * (skin ? skin->linearAt(vertex) : Vec3(1)));
        }
    }
    return colours;
}

} // namespace populace::models
