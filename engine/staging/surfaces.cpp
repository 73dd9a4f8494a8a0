#include "staging/surfaces.h"

namespace populace {

Outfit outfitOf(const Breed& breed, const Profile& profile) {
    Outfit outfit = breed.outfit(profile.genes);
    Colour& top = outfit[static_cast<std::size_t>(Paint::Top) - 1];
    top = profile.body.colour.value_or(top);
    return outfit;
}

Outfit faceOutfitOf(const Breed& breed, const Profile& profile) {
    Outfit outfit = outfitOf(breed, profile);
    outfit.front() = outfit[static_cast<std::size_t>(breed.faceColour) - 1];
    return faceOutfit(outfit, profile.genes);
}

} // namespace populace
