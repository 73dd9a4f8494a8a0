#pragma once

#include "bodies/model.h"

namespace populace {

/// The stock humanoid. Its joints have VRM's names, in the order of `Bone`.
const Model& person();

} // namespace populace
