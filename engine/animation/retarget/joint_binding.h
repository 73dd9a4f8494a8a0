#pragma once

#include "retarget/anatomy.h"
#include "retarget/native_rig.h"

namespace populace {

/// Gives `rig` the axes and units that `own` says, makes it `own`'s, and binds each of its joints
/// to the humanoid. Those beyond the character's own joints were generated.
void bindJoints(NativeRig& own, const Asset& character, const Rig& rig, HumanShape shape);

} // namespace populace
