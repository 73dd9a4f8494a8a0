#pragma once

#include "core/result.h"
#include "retarget/contacts.h"
#include "retarget/root_track.h"

namespace populace {

/// In m/s on the stock body. A root that is slower than this is standing.
constexpr float slowestTravel = 0.3F;

/// The stretches of a raw take in which the actor walks, runs, stands quietly or turns, and goes
/// from one of those to another. It fails, with the reason, for a take that is mostly something
/// else, such as a dance. The clip is on the stock bones.
Result<std::vector<FrameRange>> findLocomotion(const Clip& clip, std::span<const RootPose> track);

} // namespace populace
