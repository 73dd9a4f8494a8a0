#pragma once

#include "retarget/ensemble.h"

namespace populace {

/// Retargets a clip to the stock bones, as `fitEntry` does. The fit is cached for the whole program
/// while its asset lives, so the simulation and the views share it. Any thread may call this.
Result<FittedClip> fittedClipOf(const ClipSource& clip);
Result<std::vector<FittedClip>> fittedClipsOf(std::span<const ClipSource> clips);

/// What every program hands to its `Plugins`.
const MotionMeter& clipMeter();

} // namespace populace
