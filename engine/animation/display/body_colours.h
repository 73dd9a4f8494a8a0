#pragma once

#include "bodies/archetype.h"
#include "tick/frame.h"

// How a body is coloured, whether it is drawn or exported.

namespace populace {

Outfit outfitOf(const Archetype& archetype, const Profile& profile);
/// The colours for the paint slots of `faceSkin`.
Outfit faceOutfitOf(const Archetype& archetype, const Profile& profile);

} // namespace populace
