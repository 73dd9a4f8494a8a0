#include "bodies/imported/mesh_layout.h"

#include "asset/playback.h"
#include "bodies/imported/recolouring.h"

#include <fmt/core.h>

namespace populace {
namespace {

/// For each triangle, the name of its part.
std::vector<std::string_view> partNamesOf(const Asset& asset, std::size_t triangles) {
    std::vector<std::string_view> names(triangles);
    for (const MeshPart& part : asset.parts) {
        std::fill_n(names.begin() + part.first, part.count, part.name);
    }
    return names;
}

std::vector<bool> trianglesInTarget(const ColourTarget& target, const Surfaces& surfaces) {
    if (target.material.empty() && target.part.empty()) {
        return findMainSurface(surfaces);
    }
    std::vector<bool> named(surfaces.asset.materials.size());
    for (std::size_t material = 0; material < named.size(); ++material) {
        named[material] = materialLabel(surfaces.asset, material) == target.material;
    }
    std::vector<bool> chosen(surfaces.triangles.size());
    for (std::size_t triangle = 0; triangle < chosen.size(); ++triangle) {
        const std::int16_t material = surfaces.firstCorner(triangle).material;
        chosen[triangle] = (target.part.empty() || surfaces.parts[triangle] == target.part) &&
                           (target.material.empty() ||
                            (material != noMaterial && named[static_cast<std::size_t>(material)]));
    }
    return chosen;
}

} // namespace

MeshLayout::MeshLayout(std::shared_ptr<const Asset> asset, const LayoutKey& key,
                       std::span<const Bone> bones)
    : asset_(std::move(asset)) {
    const std::vector<Triangle> triangles = allTriangles(*asset_);
    const Surfaces surfaces{*asset_, triangles, partNamesOf(*asset_, triangles.size()), bones};
    std::vector<std::optional<std::size_t>> colours(triangles.size());
    for (const ColourTarget& target : key.colours) {
        const std::vector<bool> chosen = trianglesInTarget(target, surfaces);
        for (std::size_t triangle = 0; triangle < chosen.size(); ++triangle) {
            colours[triangle] = chosen[triangle] ? tints_.size() : colours[triangle];
        }
        tints_.push_back(target.tint);
    }
    std::map<std::string_view, std::optional<std::size_t>> parts;
    for (std::size_t part = 0; part < key.parts.size(); ++part) {
        parts[key.parts[part]] = part;
    }
    std::map<std::array<std::optional<std::size_t>, 2>, std::uint32_t> known;
    float whole = 0;
    for (std::size_t triangle = 0; triangle < triangles.size(); ++triangle) {
        const Section section{colours[triangle], parts[surfaces.parts[triangle]]};
        const auto [entry, isNew] = known.try_emplace({section.colour, section.part},
                                                      static_cast<std::uint32_t>(sections_.size()));
        if (isNew) {
            sections_.push_back(section);
        }
        const float area = areaOfTriangle(asset_->mesh, triangles[triangle]);
        sections_[sectionOf_.emplace_back(entry->second)].area += area;
        whole += area;
    }
    for (Section& section : sections_) {
        section.area = whole > 0 ? section.area / whole : 0;
    }
    makeNeutralMaterials(triangles);
}

void MeshLayout::makeNeutralMaterials(std::span<const Triangle> triangles) {
    std::map<std::pair<std::size_t, std::int16_t>, std::vector<Triangle>> surfaces;
    for (std::size_t triangle = 0; triangle < triangles.size(); ++triangle) {
        if (const Section& section = sections_[sectionOf_[triangle]]; replacesColour(section)) {
            const std::int16_t material = asset_->mesh.vertices[triangles[triangle][0]].material;
            surfaces[{*section.colour, material}].push_back(triangles[triangle]);
        }
    }
    Asset model;
    for (const auto& [key, surface] : surfaces) {
        Neutral& neutral = neutrals_[key];
        neutral.vertexBrightness = vertexBrightnessOf(asset_->mesh, surface);
        if (key.second != noMaterial) {
            neutral.material = static_cast<std::int16_t>(model.materials.size());
            addNeutralMaterial(model, *asset_, surface);
        }
    }
    neutralModel_ = std::make_shared<const Asset>(std::move(model));
}

Vertex MeshLayout::prepared(Vertex vertex, const Section& section) const {
    if (replacesColour(section)) {
        const Neutral& neutral = neutrals_.at({*section.colour, vertex.material});
        vertex.material = neutral.material;
        vertex.colour = neutralColour(vertex.colour, neutral.vertexBrightness);
    }
    return vertex;
}

const std::shared_ptr<const Asset>& MeshLayout::modelOf(const Section& section) const {
    return replacesColour(section) ? neutralModel_ : asset_;
}

std::string materialLabel(const Asset& asset, std::size_t material) {
    const std::string& name = asset.materials[material].name;
    return name.empty() ? fmt::format("#{}", material) : name;
}

} // namespace populace
