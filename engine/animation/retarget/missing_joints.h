#pragma once

#include "retarget/anatomy.h"

namespace populace {

/// Generates a joint for the chest, and for each elbow, knee, wrist and ankle, that a figure lacks,
/// and gives it the mesh beyond it. The new joints come last in the rig, and in `shape`.
void addMissingJoints(Asset& figure, HumanShape& shape);

} // namespace populace
