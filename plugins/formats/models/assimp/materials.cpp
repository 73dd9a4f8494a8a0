#include "formats/models/assimp/materials.h"

#include "asset/srgb.h"
#include "core/language.h"
#include "core/text.h"

#include <assimp/scene.h>

#include <bitset>

namespace populace::models {
namespace {

TextureSampler::Wrap wrapOf(aiTextureMapMode mode) {
    using enum TextureSampler::Wrap;
    return mode == aiTextureMapMode_Wrap     ? Repeat
           : mode == aiTextureMapMode_Mirror ? Mirror
                                             : Clamp;
}

ImageSource imageSourceOf(const aiScene& scene, const aiString& name) {
    // A height of 0 marks the bytes of an image file, which is how all our formats embed one.
    const aiTexture* inside = scene.GetEmbeddedTexture(name.C_Str());
    if (inside == nullptr || inside->mHeight != 0) {
        return {name.C_Str(), name.C_Str()};
    }
    return {name.C_Str(), (inside->mFilename.length > 0 ? inside->mFilename : name).C_Str(),
            std::string_view(reinterpret_cast<const char*>(inside->pcData), inside->mWidth)};
}

std::optional<Material::Map> mapFor(unsigned type) {
    switch (type) {
    case aiTextureType_DIFFUSE:
    case aiTextureType_BASE_COLOR:
        return Material::BaseColour;
    case aiTextureType_NORMALS:
    case aiTextureType_NORMAL_CAMERA:
        return Material::Normal;
    case aiTextureType_EMISSIVE:
    case aiTextureType_EMISSION_COLOR:
        return Material::Emissive;
    case aiTextureType_AMBIENT_OCCLUSION:
        return Material::Occlusion;
    default:
        return std::nullopt;
    }
}

void addMaps(Material& material, const aiScene& scene, const aiMaterial& source, Textures& textures,
             std::set<std::string>& leftOut) {
    std::set<std::string> taken;
    std::bitset<Material::MapCount> filled;
    for (unsigned type = aiTextureType_DIFFUSE; type <= AI_TEXTURE_TYPE_MAX; ++type) {
        aiString name;
        unsigned set = 0;
        std::array<aiTextureMapMode, 3> modes{};
        if (source.GetTexture(static_cast<aiTextureType>(type), 0, &name, nullptr, &set, nullptr,
                              nullptr, modes.data()) != AI_SUCCESS ||
            name.length == 0) {
            continue;
        }
        const ImageSource image = imageSourceOf(scene, name);
        if (const auto map = mapFor(type); map && !filled[*map]) {
            material.maps.at(*map) = {noImage,
                                      static_cast<std::uint8_t>(set < maxUvSets ? set : 0),
                                      {wrapOf(modes[0]), wrapOf(modes[1])}};
            textures.assign(material, *map, image);
            filled.set(*map);
            taken.insert(image.key);
        } else if (!taken.contains(image.key)) {
            leftOut.insert(
                say("the map {}", inQuotes(image.name.substr(image.name.find_last_of("/\\") + 1))));
        }
    }
}

/// Within 0 to 1, and 0 for NaN.
float saturate(float value) {
    return value > 0 ? std::min(value, 1.F) : 0;
}

/// A Phong highlight's exponent gives the roughness, unless the material has no highlight.
float roughnessOf(const aiMaterial& source) {
    aiColor3D specular(0);
    float exponent = 0;
    source.Get(AI_MATKEY_COLOR_SPECULAR, specular);
    source.Get(AI_MATKEY_SHININESS, exponent);
    return specular.IsBlack() || !(exponent > 0) ? 1 : std::pow(2 / (exponent + 2), 0.25F);
}

} // namespace

Material convertMaterial(const aiScene& scene, const aiMaterial& source, Textures& textures,
                         std::set<std::string>& leftOut) {
    Material material{.name = source.GetName().C_Str(), .roughness = roughnessOf(source)};
    addMaps(material, scene, source, textures, leftOut);
    // In these formats a texture takes the place of the colour, and does not multiply it.
    const auto colourFor = [&](Material::Map map, const aiColor4D& colour) {
        return material.maps.at(map).image != noImage
                   ? Vec3(1)
                   : toLinear(colourOf(colour.r, colour.g, colour.b));
    };
    aiColor4D base(1);
    if (source.Get(AI_MATKEY_COLOR_DIFFUSE, base) != AI_SUCCESS) {
        source.Get(AI_MATKEY_BASE_COLOR, base);
    }
    aiColor4D emissive(0);
    source.Get(AI_MATKEY_COLOR_EMISSIVE, emissive);
    source.Get(AI_MATKEY_METALLIC_FACTOR, material.metallic);
    material.baseColour = {colourFor(Material::BaseColour, base), 1};
    material.emissive = colourFor(Material::Emissive, emissive);
    material.metallic = saturate(material.metallic);
    // Exporters disagree on which end of the opacity is transparent, so only a map is trusted.
    if (source.GetTextureCount(aiTextureType_OPACITY) > 0) {
        material.alphaMode = AlphaMode::Mask;
    }
    return material;
}

Colour colourOf(float red, float green, float blue) {
    const auto level = [](float value) {
        return static_cast<std::uint8_t>(std::lround(255 * saturate(value)));
    };
    return {level(red), level(green), level(blue)};
}

} // namespace populace::models
