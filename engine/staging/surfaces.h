#pragma once

#include "bodies/breed.h"
#include "tick/frame.h"

// How a body is coloured, whether it is drawn or exported.

namespace populace {

Outfit outfitOf(const Breed& breed, const Profile& profile);
/// For the paints of `faceSkin`.
Outfit faceOutfitOf(const Breed& breed, const Profile& profile);

} // namespace populace
