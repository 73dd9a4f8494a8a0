#pragma once

#include "asset/rig.h"

namespace populace {

/// Whether the name contains any of the words, ignoring letter case, spaces and underscores.
bool nameContains(const Joint& joint, std::initializer_list<std::string_view> words);

bool isNamedKneeOrElbow(const Joint& joint);
bool isNamedFootOrHand(const Joint& joint);
bool isNamedFingerOrToe(const Joint& joint);
/// Hair, clothes, wings and the like, whose chains can be as long as limbs.
bool isNamedAccessory(const Joint& joint);

/// 1 for a name such as `LeftArm` or `arm.L`, -1 for one on the right, else 0.
int namedSide(const Joint& joint);

} // namespace populace
