#pragma once

#include "anim/humanoid.h"
#include "core/result.h"

namespace populace {

/// The same motion on a humanoid rig, at about 30 frames a second: upright, in the target's
/// units, on the ground, and starting at the origin facing +Z.
///
/// It goes by where the source's joints are, and learns each joint's own axes from the motion.
/// So the source's rest pose, units, up axis and names do not matter.
Result<Clip> retarget(const Rig& source, const Clip& clip, const Rig& target);

} // namespace populace
