#pragma once

#include "bodies/archetype.h"
#include "tick/frame.h"

// How a body is coloured, whether it is drawn or exported.

namespace populace {

/// What `looks.colours` calls each colour of an `Outfit`.
constexpr std::array<std::string_view, 4> stockMaterials{"skin", "hair", "top", "bottom"};

/// The colour that an inhabitant draws from an entry. None if its palette is empty.
std::optional<Colour> colourFor(const MaterialColour& entry, const Profile& profile);

Outfit outfitOf(const Archetype& archetype, const Profile& profile);
/// The colours for the paint slots of `faceSkin`.
Outfit faceOutfitOf(const Archetype& archetype, const Profile& profile);

} // namespace populace
