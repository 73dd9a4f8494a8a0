#pragma once

#include "retarget/anatomy.h"

namespace populace {

/// Generates a joint for the chest, and for each elbow, knee, wrist and ankle, that a figure lacks,
/// and gives it the mesh beyond it. The new joints come last in the rig, and in `shape`.
void addMissingJoints(Asset& figure, HumanShape& shape);

/// A character's rig and clips with no mesh, with its missing joints and with a map of its bones as
/// a VRM has. Its clips can then be retargeted even where their motion alone shows no human figure.
Result<Asset> mappedMotionOf(const Asset& character);

} // namespace populace
