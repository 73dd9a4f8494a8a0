#pragma once

#include "asset/light.h"
#include "world/entities.h"
#include "world/lamp.h"

namespace populace {

Light lightOf(const Lamp& lamp);
/// Nothing unless it is a street lamp that is lit.
std::optional<Light> lightOf(const Prop& prop);

} // namespace populace
