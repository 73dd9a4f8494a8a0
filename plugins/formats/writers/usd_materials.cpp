#include "usd_materials.h"

#include "png_image.h"
#include "usd_text.h"

namespace populace::writers {
namespace {

constexpr std::array<const char*, Material::MapCount> mapNames{"BaseColour", "MetallicRoughness",
                                                               "Normal", "Occlusion", "Emissive"};

std::string primvarReader(std::string_view name, std::string_view type, std::string_view primvar) {
    return fmt::format("def Shader \"{0}\" {{\nuniform token info:id = \"UsdPrimvarReader_{1}\"\n"
                       "string inputs:varname = \"{2}\"\n{1} outputs:result\n}}\n",
                       name, type, primvar);
}

/// What a map's texels are multiplied by, and what is then added.
std::pair<glm::vec4, glm::vec4> scaleAndBiasOf(const Material& material, Material::Map which) {
    const float occlusion = material.occlusionStrength;
    switch (which) {
    case Material::BaseColour:
        return {material.baseColour, glm::vec4(0)};
    case Material::MetallicRoughness:
        return {{1, material.roughness, material.metallic, 1}, glm::vec4(0)};
    case Material::Normal:
        return {{2, 2, 2, 1}, {-1, -1, -1, 0}};
    case Material::Occlusion:
        return {{occlusion, 1, 1, 1}, {1 - occlusion, 0, 0, 0}};
    default:
        return {{material.emissive, 1}, glm::vec4(0)};
    }
}

} // namespace

std::string usdUvName(std::size_t set) {
    return set == 0 ? "st" : fmt::format("st{}", set);
}

std::string baseColourOverride(const glm::vec4& factor) {
    return fmt::format("over \"{}\" {{\nfloat4 inputs:scale = {}\n}}\n",
                       mapNames.at(Material::BaseColour), usdValue(factor));
}

std::string UsdMaterials::textureOf(const std::string& path, const Material& material,
                                    Material::Map which, const Asset& model) {
    constexpr std::array wraps{"repeat", "clamp", "mirror"};
    const TextureMap& map = material.maps.at(which);
    const Image& image = model.images.at(static_cast<std::size_t>(map.image));
    const auto [file, isNew] =
        files_.try_emplace(&image, fmt::format("texture-{:03}.png", files_.size()));
    if (isNew) {
        const std::vector<std::byte> png = pngOf(image);
        folder_.append(file->second, {reinterpret_cast<const char*>(png.data()), png.size()});
    }
    const std::string reader = std::string(mapNames.at(which)) + "Uv";
    const auto [scale, bias] = scaleAndBiasOf(material, which);
    return primvarReader(reader, "float2", usdUvName(map.uvSet)) +
           fmt::format(
               "def Shader \"{}\" {{\nuniform token info:id = \"UsdUVTexture\"\n"
               "asset inputs:file = @./{}@\nfloat2 inputs:st.connect = <{}/{}.outputs:result>\n"
               "token inputs:wrapS = \"{}\"\ntoken inputs:wrapT = \"{}\"\n"
               "token inputs:sourceColorSpace = \"{}\"\n"
               "float4 inputs:scale = {}\nfloat4 inputs:bias = {}\nfloat3 outputs:rgb\n"
               "float outputs:r\nfloat outputs:g\nfloat outputs:b\nfloat outputs:a\n}}\n",
               mapNames.at(which), file->second, path, reader,
               wraps.at(static_cast<std::size_t>(map.sampler.wrapU)),
               wraps.at(static_cast<std::size_t>(map.sampler.wrapV)),
               which == Material::BaseColour || which == Material::Emissive ? "sRGB" : "raw",
               usdValue(scale), usdValue(bias));
}

std::string UsdMaterials::primOf(const std::string& path, const Material& material,
                                 const std::shared_ptr<const Asset>& model) {
    models_.insert(model);
    std::string shaders;
    std::string inputs;
    const auto has = [&](Material::Map map) { return material.maps.at(map).image != noImage; };
    const auto connect = [&](const char* input, std::string_view shader, const char* output) {
        inputs += fmt::format("{}.connect = <{}/{}.outputs:{}>\n", input, path, shader, output);
    };
    const auto set = [&](const char* input, Material::Map map, const char* output,
                         const std::string& otherwise) {
        if (has(map)) {
            connect(input, mapNames.at(map), output);
        } else if (!otherwise.empty()) {
            inputs += fmt::format("{} = {}\n", input, otherwise);
        }
    };
    for (std::uint8_t map = 0; map < Material::MapCount; ++map) {
        shaders +=
            has(Material::Map{map}) ? textureOf(path, material, Material::Map{map}, *model) : "";
    }
    const bool isMapped = has(Material::BaseColour);
    const std::string_view base = mapNames.at(Material::BaseColour);
    shaders += isMapped ? "" : primvarReader(base, "float3", "displayColor");
    connect(material.unlit ? "color3f inputs:emissiveColor" : "color3f inputs:diffuseColor", base,
            isMapped ? "rgb" : "result");
    if (material.unlit) {
        inputs += "color3f inputs:diffuseColor = (0,0,0)\n";
    } else {
        set("color3f inputs:emissiveColor", Material::Emissive, "rgb", usdValue(material.emissive));
    }
    if (material.alphaMode != AlphaMode::Opaque) {
        shaders += isMapped ? "" : primvarReader("Opacity", "float", "displayOpacity");
        connect("float inputs:opacity", isMapped ? base : "Opacity", isMapped ? "a" : "result");
    }
    if (material.alphaMode == AlphaMode::Mask) {
        inputs +=
            fmt::format("float inputs:opacityThreshold = {}\n", usdValue(material.alphaCutoff));
    }
    set("float inputs:roughness", Material::MetallicRoughness, "g", usdValue(material.roughness));
    set("float inputs:metallic", Material::MetallicRoughness, "b", usdValue(material.metallic));
    set("normal3f inputs:normal", Material::Normal, "rgb", "");
    set("float inputs:occlusion", Material::Occlusion, "r", "");
    return fmt::format("def Material \"{}\" {{\n"
                       "token outputs:surface.connect = <{}/Surface.outputs:surface>\n"
                       "def Shader \"Surface\" {{\nuniform token info:id = \"UsdPreviewSurface\"\n"
                       "{}token outputs:surface\n}}\n{}}}\n",
                       path.substr(path.rfind('/') + 1), path, inputs, shaders);
}

} // namespace populace::writers
