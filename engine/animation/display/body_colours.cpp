#include "display/body_colours.h"

#include "world/main_colour.h"

namespace populace {

std::optional<Colour> colourFor(const MaterialColour& entry, const Profile& profile) {
    return drawMaterialColour(entry, profile.variety);
}

Outfit outfitOf(const Archetype& archetype, const Profile& profile) {
    Outfit outfit = archetype.outfit(profile.genes);
    for (const MaterialColour& entry : profile.style->looks.colours) {
        const auto* material = std::ranges::find(
            stockMaterials, entry.material.empty() ? std::string_view("top") : entry.material);
        const std::optional<Colour> colour = colourFor(entry, profile);
        if (colour && material != stockMaterials.end() && entry.part.empty()) {
            Colour& own = outfit.at(static_cast<std::size_t>(material - stockMaterials.begin()));
            own = entry.tint ? multiplied(own, *colour) : *colour;
        }
    }
    Colour& top = outfit[static_cast<std::size_t>(Paint::Top) - 1];
    top = profile.body.colour.value_or(top);
    return outfit;
}

Outfit faceOutfitOf(const Archetype& archetype, const Profile& profile) {
    Outfit outfit = outfitOf(archetype, profile);
    outfit.front() = outfit[static_cast<std::size_t>(archetype.faceColour) - 1];
    return faceOutfit(outfit, profile.genes);
}

} // namespace populace
