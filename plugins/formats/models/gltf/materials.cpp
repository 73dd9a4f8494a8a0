#include "formats/models/gltf/materials.h"

#include "core/language.h"
#include "formats/models/flatten.h"

#include <nlohmann/json.hpp>

namespace populace::models {
namespace {

TextureSampler samplerOf(const Json& sampler) {
    using Filter = TextureSampler::Filter;
    // These are OpenGL's numbers.
    constexpr std::size_t clampToEdge = 33071;
    constexpr std::size_t mirroredRepeat = 33648;
    constexpr std::size_t nearest = 9728;
    constexpr std::size_t nearestMipmapNearest = 9984;
    constexpr std::size_t linearMipmapNearest = 9985;
    constexpr std::size_t linearMipmapLinear = 9987;
    const auto wrap = [&](const char* key) {
        using enum TextureSampler::Wrap;
        const std::size_t mode = sizeOf(sampler, key);
        return mode == clampToEdge ? Clamp : mode == mirroredRepeat ? Mirror : Repeat;
    };
    const auto filter = [](bool isNearest) { return isNearest ? Filter::Nearest : Filter::Linear; };
    const std::size_t minify = sizeOf(sampler, "minFilter", linearMipmapLinear);
    return {wrap("wrapS"),
            wrap("wrapT"),
            filter(sizeOf(sampler, "magFilter") == nearest),
            filter(minify % 2 == 0),
            filter(minify == nearestMipmapNearest || minify == linearMipmapNearest),
            minify >= nearestMipmapNearest};
}

UvSource uvSourceOf(const Json& info) {
    const Json& transform = extensionOf(info, "KHR_texture_transform");
    const float angle = numberOf(transform, "rotation", 0);
    const Vec2 scale = vectorOf(transform, "scale", Vec2(1));
    return {sizeOf(transform, "texCoord", sizeOf(info, "texCoord")),
            {scale.x * Vec2(std::cos(angle), -std::sin(angle)),
             scale.y * Vec2(std::sin(angle), std::cos(angle)),
             vectorOf(transform, "offset", Vec2(0))}};
}

/// Finds a UV set for a source: one that has it already, else that of its own number, else any.
std::optional<std::uint8_t> claimUvSet(UvSources& sets, const UvSource& source) {
    auto* set = std::ranges::find(sets, std::optional(source));
    if (set == sets.end()) {
        const bool ownIsFree = source.texCoord < maxUvSets && !sets.at(source.texCoord);
        set = ownIsFree ? &sets.at(source.texCoord)
                        : std::ranges::find(sets, std::optional<UvSource>());
    }
    if (set == sets.end()) {
        return std::nullopt;
    }
    *set = source;
    return static_cast<std::uint8_t>(set - sets.begin());
}

/// All but the maps.
Material factorsOf(const Json& source) {
    const Json& pbr = memberOf(source, "pbrMetallicRoughness");
    const std::string mode = textOf(source, "alphaMode");
    const float strength =
        numberOf(extensionOf(source, "KHR_materials_emissive_strength"), "emissiveStrength", 1);
    Material material{
        .name = textOf(source, "name"),
        .baseColour = vectorOf(pbr, "baseColorFactor", glm::vec4(1)),
        .metallic = glm::clamp(numberOf(pbr, "metallicFactor", 1), 0.F, 1.F),
        .roughness = numberOf(pbr, "roughnessFactor", 1),
        .emissive = glm::clamp(vectorOf(source, "emissiveFactor", Vec3(0)), 0.F, 1.F) *
                    std::max(strength, 0.F),
        .normalScale = numberOf(memberOf(source, "normalTexture"), "scale", 1),
        .occlusionStrength =
            glm::clamp(numberOf(memberOf(source, "occlusionTexture"), "strength", 1), 0.F, 1.F),
        .alphaMode = mode == "BLEND"  ? AlphaMode::Blend
                     : mode == "MASK" ? AlphaMode::Mask
                                      : AlphaMode::Opaque,
        .alphaCutoff = std::max(numberOf(source, "alphaCutoff", 0.5F), 0.F),
        .twoSided = flagOf(source, "doubleSided"),
        .unlit = !extensionOf(source, "KHR_materials_unlit").is_null()};
    if (const Json& glossy = extensionOf(source, "KHR_materials_pbrSpecularGlossiness");
        !glossy.is_null()) {
        material.baseColour = vectorOf(glossy, "diffuseFactor", glm::vec4(1));
        material.metallic = 0;
        material.roughness = has(glossy, "specularGlossinessTexture")
                                 ? 1
                                 : 1 - numberOf(glossy, "glossinessFactor", 1);
    }
    // Glass is blended in place of refracting, since it would otherwise be opaque.
    if (const Json& glass = extensionOf(source, "KHR_materials_transmission");
        numberOf(glass, "transmissionFactor", 0) > 0 && !has(glass, "transmissionTexture")) {
        material.alphaMode = AlphaMode::Blend;
        material.baseColour.a *= 1 - 0.75F * numberOf(glass, "transmissionFactor", 0);
    }
    material.baseColour = glm::clamp(material.baseColour, 0.F, 1.F);
    material.roughness = glm::clamp(material.roughness, 0.F, 1.F);
    return material;
}

} // namespace

GltfMaterials::Use GltfMaterials::operator[](const Json& index) {
    if (index.is_null()) {
        return {};
    }
    const auto [known, isNew] = uses_.try_emplace(file_.indexOf("materials", index));
    Use& use = known->second;
    if (!isNew) {
        return use;
    }
    if (uses_.size() > maxMaterials) {
        throw GltfError{tooManyMaterials().message};
    }
    const Json& source = file_.item("materials", index);
    Material material = factorsOf(source);
    const auto add = [&](Material::Map map, const Json& holder, const char* key) {
        addMap(material, map, memberOf(holder, key), use.uvSources);
    };
    if (const Json& glossy = extensionOf(source, "KHR_materials_pbrSpecularGlossiness");
        !glossy.is_null()) {
        add(Material::BaseColour, glossy, "diffuseTexture");
        scene_.leftOut.insert(say("specular colours"));
    } else {
        add(Material::BaseColour, memberOf(source, "pbrMetallicRoughness"), "baseColorTexture");
        add(Material::MetallicRoughness, memberOf(source, "pbrMetallicRoughness"),
            "metallicRoughnessTexture");
    }
    add(Material::Normal, source, "normalTexture");
    add(Material::Occlusion, source, "occlusionTexture");
    add(Material::Emissive, source, "emissiveTexture");
    use.material = static_cast<std::int16_t>(scene_.materials.size());
    use.usesAlpha = material.alphaMode != AlphaMode::Opaque;
    scene_.materials.push_back(std::move(material));
    return use;
}

void GltfMaterials::addMap(Material& material, Material::Map map, const Json& info,
                           UvSources& uvSources) {
    if (info.is_null()) {
        return;
    }
    const Json& texture = file_.item("textures", memberOf(info, "index"));
    const Json& webp = extensionOf(texture, "EXT_texture_webp");
    const Json& index = memberOf(has(texture, "source") ? texture : webp, "source");
    if (index.is_null()) { // It is in an extension that we lack, which is named as left out.
        return;
    }
    const std::optional<std::uint8_t> uvSet = claimUvSet(uvSources, uvSourceOf(info));
    if (!uvSet) {
        scene_.leftOut.insert(say("UV sets beyond the first {}", maxUvSets));
        return;
    }
    material.maps.at(map).uvSet = *uvSet;
    if (has(texture, "sampler")) {
        material.maps.at(map).sampler =
            samplerOf(file_.item("samplers", memberOf(texture, "sampler")));
    }
    const Json& image = file_.item("images", index);
    const auto [inUri, isNew] = dataUris_.try_emplace(file_.indexOf("images", index));
    ImageSource source{fmt::format("images[{}]", inUri->first)};
    if (isNew) {
        inUri->second = bytesOfDataUri(textOf(image, "uri"));
    }
    if (inUri->second || has(image, "bufferView")) {
        source.name = has(image, "name") ? textOf(image, "name") : source.key;
        source.embedded =
            inUri->second ? *inUri->second : file_.view(memberOf(image, "bufferView"));
    } else {
        source.name = source.key = textOf(image, "uri");
    }
    textures_.assign(material, map, source);
}

} // namespace populace::models
