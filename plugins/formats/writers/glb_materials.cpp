#include "glb_materials.h"

#include <tiny_gltf.h>

#include "asset/srgb.h"
#include "figures.h"
#include "png_image.h"

namespace populace::writers {
namespace {

tinygltf::Sampler samplerOf(const TextureSampler& source) {
    constexpr std::array wraps{TINYGLTF_TEXTURE_WRAP_REPEAT, TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE,
                               TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT};
    // Among OpenGL's numbers, each linear filter comes after its nearest one.
    const auto linear = [](TextureSampler::Filter filter) {
        return filter == TextureSampler::Filter::Linear ? 1 : 0;
    };
    tinygltf::Sampler sampler;
    sampler.wrapS = wraps.at(static_cast<std::size_t>(source.wrapU));
    sampler.wrapT = wraps.at(static_cast<std::size_t>(source.wrapV));
    sampler.magFilter = TINYGLTF_TEXTURE_FILTER_NEAREST + linear(source.magnify);
    sampler.minFilter =
        linear(source.minify) + (source.mipmaps ? TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_NEAREST +
                                                      2 * linear(source.betweenMipmaps)
                                                : TINYGLTF_TEXTURE_FILTER_NEAREST);
    return sampler;
}

} // namespace

int Materials::of(const BakedMesh& part, std::int16_t material, bool translucent) {
    const Asset* asset = part.model.get();
    const auto [known, fresh] = materials_.try_emplace({asset, material, translucent});
    if (fresh) {
        known->second =
            added(model_.materials, converted(materialOf(part, material, translucent), asset));
        sources_[known->second] = material;
    }
    return known->second;
}

int Materials::inColour(int material, const BakedPart& part) {
    const int original = originals_.contains(material) ? originals_.at(material) : material;
    const std::optional<Colour> colour = part.colourOf(sources_.at(original));
    if (!colour) {
        return original;
    }
    const auto [known, fresh] = coloured_.try_emplace({original, *colour});
    if (fresh) {
        tinygltf::Material copy = model_.materials[static_cast<std::size_t>(original)];
        copy.name += ' ' + toText(*colour);
        const Vec3 light = toLinear(*colour);
        for (int channel = 0; channel < 3; ++channel) {
            copy.pbrMetallicRoughness.baseColorFactor[static_cast<std::size_t>(channel)] *=
                light[channel];
        }
        known->second = added(model_.materials, std::move(copy));
        originals_[known->second] = original;
    }
    return known->second;
}

tinygltf::Material Materials::converted(const Material& material, const Asset* asset) {
    constexpr std::array alphaModes{"OPAQUE", "MASK", "BLEND"};
    tinygltf::Material result;
    result.name = UniqueNames().claim(material.name, "material");
    result.doubleSided = material.twoSided;
    result.alphaMode = alphaModes.at(static_cast<std::size_t>(material.alphaMode));
    result.alphaCutoff =
        material.alphaMode == AlphaMode::Mask ? material.alphaCutoff : result.alphaCutoff;
    tinygltf::PbrMetallicRoughness& pbr = result.pbrMetallicRoughness;
    const glm::dvec4 base = material.baseColour;
    pbr.baseColorFactor = {base.r, base.g, base.b, base.a};
    pbr.metallicFactor = material.metallic;
    pbr.roughnessFactor = material.roughness;
    const double strength =
        std::max({material.emissive.r, material.emissive.g, material.emissive.b, 1.F});
    const glm::dvec3 emissive = glm::dvec3(material.emissive) / strength;
    result.emissiveFactor = {emissive.r, emissive.g, emissive.b};
    result.normalTexture.scale = material.normalScale;
    result.occlusionTexture.strength = material.occlusionStrength;
    const auto setMap = [&](auto& info, Material::Map which) {
        if (const TextureMap& map = material.maps.at(which); map.image != noImage) {
            info.index =
                textureOf(asset->images.at(static_cast<std::size_t>(map.image)), map.sampler);
            info.texCoord = map.uvSet;
        }
    };
    setMap(pbr.baseColorTexture, Material::BaseColour);
    setMap(pbr.metallicRoughnessTexture, Material::MetallicRoughness);
    setMap(result.normalTexture, Material::Normal);
    setMap(result.occlusionTexture, Material::Occlusion);
    setMap(result.emissiveTexture, Material::Emissive);
    const auto extend = [&](const std::string& name, tinygltf::Value::Object members) {
        result.extensions[name] = tinygltf::Value(std::move(members));
        useExtension(name);
    };
    if (material.unlit) {
        extend("KHR_materials_unlit", {});
    } else if (strength > 1) {
        extend("KHR_materials_emissive_strength",
               {{"emissiveStrength", tinygltf::Value(strength)}});
    }
    return result;
}

int Materials::textureOf(const Image& image, const TextureSampler& sampler) {
    const auto [source, isNewImage] = images_.try_emplace(&image);
    if (isNewImage) {
        tinygltf::Image stored;
        stored.mimeType = "image/png";
        stored.bufferView = addView(model_, pngOf(image), BufferTarget::Other);
        source->second = added(model_.images, std::move(stored));
    }
    const auto [sampling, isNewSampler] = samplers_.try_emplace(sampler);
    if (isNewSampler) {
        sampling->second = added(model_.samplers, samplerOf(sampler));
    }
    const auto [known, fresh] = textures_.try_emplace({source->second, sampling->second});
    if (fresh) {
        tinygltf::Texture texture;
        std::tie(texture.source, texture.sampler) = known->first;
        known->second = added(model_.textures, std::move(texture));
    }
    return known->second;
}

void Materials::useExtension(const std::string& name) {
    if (std::ranges::count(model_.extensionsUsed, name) == 0) {
        model_.extensionsUsed.push_back(name);
    }
}

} // namespace populace::writers
