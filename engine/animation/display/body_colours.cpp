#include "display/body_colours.h"

namespace populace {

Outfit outfitOf(const Archetype& archetype, const Profile& profile) {
    Outfit outfit = archetype.outfit(profile.genes);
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
