#pragma once

#include "bodies/breed.h"
#include "tick/frame.h"

// How a body is coloured and lit, whether it is drawn or exported.

namespace populace {

Outfit outfitOf(const Breed& breed, const Profile& profile);
/// For the paints of `faceSkin`.
Outfit faceOutfitOf(const Breed& breed, const Profile& profile);

/// Vertices that lie together share one, so that no seam of a texture shows in the light.
std::vector<Vec3> smoothNormals(const Mesh& mesh);

} // namespace populace
