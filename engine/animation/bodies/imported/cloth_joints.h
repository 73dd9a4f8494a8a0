#pragma once

#include "bodies/imported/rest_shape.h"
#include "world/body_entry.h"

namespace populace {

/// What the names of a part's generated joints start with.
std::string clothJointPrefix(const std::string& part);

/// Gives joints to each cape, skirt or long hair of a human figure that is rigid on one joint, so
/// that it can swing. They hang in columns round the body, and take over the part's skin. A part
/// counts by its name, or if the settings name it.
void addClothJoints(const Asset& asset, std::span<const SpringSettings> settings, NativeRig& own,
                    std::vector<Influences>& skin);

} // namespace populace
