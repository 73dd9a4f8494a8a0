#pragma once

#include "asset/asset.h"
#include "core/result.h"

namespace populace {

/// For measuring a character: the same figure on the humanoid's rig: exactly the `Bone`s in their
/// order with VRM's names, no joint rotated at rest, standing in a T (arms straight along ±X, legs
/// straight down, feet as they were), facing +Z with its left hand toward +X, soles on Y = 0,
/// centred on the origin, 1.72 m tall. It keeps its own proportions, vertices and head. Every other
/// joint's weights go to its nearest mapped ancestor; influences are merged, sorted strongest first
/// and normalised.
Result<Asset> asCharacter(const Asset& asset);

} // namespace populace
