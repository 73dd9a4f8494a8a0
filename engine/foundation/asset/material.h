#pragma once

#include "core/maths.h"

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace populace {

constexpr std::int16_t noImage = -1;

/// Red, green, blue and alpha bytes, row after row from the top. Colours are in sRGB.
struct Image {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::vector<std::uint8_t> bytes;
    std::string missing; ///< The name of the file that it stands in for, if it is a placeholder.

    bool operator==(const Image&) const = default;
};

struct TextureSampler {
    enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };
    enum class Filter : std::uint8_t { Linear, Nearest };

    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    Filter magnify = Filter::Linear;
    Filter minify = Filter::Linear;
    Filter betweenMipmaps = Filter::Linear;
    bool mipmaps = true;

    auto operator<=>(const TextureSampler&) const = default;
};

/// One of a material's textures. Any transform that its source gave it is baked into the UVs.
struct TextureMap {
    std::int16_t image = noImage; ///< An index into the asset's images.
    std::uint8_t uvSet = 0;
    TextureSampler sampler;

    auto operator<=>(const TextureMap&) const = default;
};

enum class AlphaMode : std::uint8_t { Opaque, Mask, Blend };

/// A metallic-roughness material, in which everything means what it does in glTF. Colours are
/// linear.
struct Material {
    enum Map : std::uint8_t {
        BaseColour,
        MetallicRoughness,
        Normal,
        Occlusion,
        Emissive,
        MapCount
    };

    std::string name;
    glm::vec4 baseColour{1};
    float metallic = 0;
    float roughness = 1;
    Vec3 emissive{0}; ///< May be over 1.
    float normalScale = 1;
    float occlusionStrength = 1;
    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0.5F;
    bool twoSided = true;
    bool unlit = false;
    std::array<TextureMap, MapCount> maps{};

    bool operator==(const Material&) const = default;
};

} // namespace populace
