#include "bodies/imported/recolouring.h"

#include "retarget/joint_names.h"

namespace populace {
namespace {

float brightnessOf(Colour colour) {
    return glm::dot(Vec3(colour.red, colour.green, colour.blue), Vec3(0.3F, 0.59F, 0.11F)) / 255;
}

/// The brightness that four fifths of a surface's area stay under. `sample` may give none.
float litBrightnessOf(const Mesh& mesh, std::span<const Triangle> surface, const auto& sample) {
    std::array<double, 256> areas{};
    double whole = 0;
    for (const Triangle& corners : surface) {
        if (const std::optional<Colour> colour = sample(corners)) {
            const float area = areaOfTriangle(mesh, corners);
            areas.at(static_cast<std::size_t>(std::lround(255 * brightnessOf(*colour)))) += area;
            whole += area;
        }
    }
    std::size_t level = 0;
    for (double under = areas[0]; level < 255 && (under < 0.8 * whole || whole == 0);) {
        under += areas.at(++level);
    }
    return static_cast<float>(level) / 255;
}

Image neutralImage(const Asset& asset, const Material& material,
                   std::span<const Triangle> surface) {
    const TextureMap& map = material.maps[Material::BaseColour];
    Image image = asset.images[static_cast<std::size_t>(map.image)];
    const float brightness = litBrightnessOf(asset.mesh, surface, [&](const Triangle& corners) {
        Vec2 uv(0);
        for (const std::uint32_t corner : corners) {
            uv += asset.mesh.vertices[corner].uvSet(map.uvSet) / 3.F;
        }
        const glm::uvec2 size(image.width, image.height);
        const glm::uvec2 at = glm::min(glm::uvec2(glm::fract(uv) * Vec2(size)), size - 1U);
        const std::uint8_t* texel = &image.bytes[std::size_t{4} * (at.y * size.x + at.x)];
        return material.alphaMode == AlphaMode::Opaque || texel[3] > opaque / 2
                   ? std::optional(Colour{texel[0], texel[1], texel[2]})
                   : std::nullopt;
    });
    for (std::size_t first = 0; first < image.bytes.size(); first += 4) {
        std::uint8_t* texel = &image.bytes[first];
        std::fill_n(texel, 3, neutralColour({texel[0], texel[1], texel[2]}, brightness).red);
    }
    return image;
}

/// How strongly the name of a material or a part suggests the main clothing.
float clothingOdds(std::string_view name) {
    const Joint named{std::string(name)};
    return nameContains(named, {"skin", "cape", "cloak", "hair", "pack", "wing"}) ? 0.1F
           : nameContains(named, {"top", "shirt", "jacket", "coat", "outfit"})    ? 4
                                                                                  : 1;
}

/// For each triangle, its area, weighed by how likely it is to be of the main clothing.
std::vector<float> clothingWeightsOf(const Surfaces& surfaces) {
    const Asset& asset = surfaces.asset;
    std::map<std::string_view, float> odds;
    const auto oddsOf = [&](std::string_view name) {
        const auto [known, isNew] = odds.try_emplace(name);
        return known->second = isNew ? clothingOdds(name) : known->second;
    };
    std::vector<float> weights;
    for (const Triangle& corners : surfaces.triangles) {
        const std::int16_t material = asset.mesh.vertices[corners.front()].material;
        float weight = areaOfTriangle(asset.mesh, corners);
        if (!surfaces.bones.empty()) {
            const Bone bone = surfaces.bones[corners.front()];
            weight *= bone == Spine || bone == Chest ? 1 : 0.01F;
            weight *= oddsOf(surfaces.parts[weights.size()]);
            weight *= material == noMaterial
                          ? 1
                          : oddsOf(asset.materials[static_cast<std::size_t>(material)].name);
        }
        weights.push_back(weight);
    }
    return weights;
}

/// The key whose triangles have most of the weight, and its share of that.
template <class KeyOf>
auto heaviest(std::span<const float> weights, KeyOf keyOf) {
    std::map<std::invoke_result_t<KeyOf, std::size_t>, float> sums;
    float whole = 0;
    for (std::size_t triangle = 0; triangle < weights.size(); ++triangle) {
        sums[keyOf(triangle)] += weights[triangle];
        whole += weights[triangle];
    }
    const auto best = std::ranges::max_element(sums, {}, [](const auto& it) { return it.second; });
    return std::pair(best->first, whole > 0 ? best->second / whole : 0);
}

} // namespace

float areaOfTriangle(const Mesh& mesh, const Triangle& corners) {
    const Vec3& first = mesh.vertices[corners[0]].position;
    return glm::length(glm::cross(mesh.vertices[corners[1]].position - first,
                                  mesh.vertices[corners[2]].position - first)) /
           2;
}

std::vector<bool> findMainSurface(const Surfaces& surfaces) {
    const Asset& asset = surfaces.asset;
    const auto materialOf = [&](std::size_t it) { return surfaces.firstCorner(it).material; };
    const auto colourOf = [&](std::size_t it) { return surfaces.firstCorner(it).colour; };
    const auto partOf = [&](std::size_t it) { return surfaces.parts[it]; };
    const auto boneOf = [&](std::size_t it) {
        return surfaces.bones.empty() ? Chest : surfaces.bones[surfaces.triangles[it].front()];
    };
    std::vector<float> weights = clothingWeightsOf(surfaces);
    if (weights.empty()) {
        return {};
    }
    const std::int16_t material = heaviest(weights, materialOf).first;
    for (std::size_t it = 0; it < weights.size(); ++it) {
        weights[it] = materialOf(it) == material ? weights[it] : 0;
    }
    const auto [colour, share] = heaviest(weights, colourOf);
    const bool isFlat =
        share > 0.25F &&
        (material == noMaterial ||
         asset.materials[static_cast<std::size_t>(material)].maps[Material::BaseColour].image ==
             noImage);
    const std::string_view part = heaviest(weights, partOf).first;
    const auto isBare = [&](std::size_t it) {
        const Bone bone = boneOf(it);
        return bone == Head || bone == Neck || bone == LeftHand || bone == RightHand;
    };
    const auto isAlike = [&, colour = colour](std::size_t it) {
        return materialOf(it) == material && (!isFlat || colourOf(it) == colour);
    };
    // A hood or gloves may have the clothing's colour. If most of what is bare has it, it is skin
    // too.
    for (std::size_t it = 0; it < weights.size(); ++it) {
        weights[it] = isBare(it) ? areaOfTriangle(asset.mesh, surfaces.triangles[it]) : 0;
    }
    const auto [mostAreAlike, shareOfBare] = heaviest(weights, isAlike);
    const bool isSkinToo = mostAreAlike && shareOfBare > 0.7F;
    std::vector<bool> chosen(weights.size());
    for (std::size_t it = 0; it < chosen.size(); ++it) {
        const Bone bone = boneOf(it);
        const bool isClothed =
            bone == Spine || bone == Chest || (partOf(it) == part && !isBare(it));
        chosen[it] = isAlike(it) &&
                     (isFlat ? !(isSkinToo && isBare(it)) : surfaces.bones.empty() || isClothed);
    }
    return chosen;
}

float vertexBrightnessOf(const Mesh& mesh, std::span<const Triangle> surface) {
    return litBrightnessOf(mesh, surface, [&](const Triangle& corners) {
        return std::optional(mesh.vertices[corners.front()].colour);
    });
}

Colour neutralColour(Colour colour, float brightness) {
    // Dividing by a very dark surface's brightness would turn its noise into stripes.
    const float grey = 1 - (brightness - brightnessOf(colour)) / std::max(brightness, 0.35F);
    const auto level = static_cast<std::uint8_t>(std::lround(255 * std::clamp(grey, 0.F, 1.F)));
    return {level, level, level};
}

void addNeutralMaterial(Asset& model, const Asset& asset, std::span<const Triangle> surface) {
    const Material& source = asset.materials[static_cast<std::size_t>(
        asset.mesh.vertices[surface.front().front()].material)];
    Material& material = model.materials.emplace_back(source);
    material.baseColour = {Vec3(1), source.baseColour.a};
    for (std::size_t which = 0; which < material.maps.size(); ++which) {
        if (std::int16_t& image = material.maps.at(which).image; image != noImage) {
            model.images.push_back(which == Material::BaseColour
                                       ? neutralImage(asset, source, surface)
                                       : asset.images[static_cast<std::size_t>(image)]);
            image = static_cast<std::int16_t>(model.images.size() - 1);
        }
    }
}

} // namespace populace
