#pragma once

#include "channels.h"
#include "core/result.h"
#include "sdk/mends.h"
#include "words.h"

namespace populace::bvh {

/// Reads from MOTION to the end of the file. The clip has no name, and may have no frames.
Result<Clip> readMotion(Words& words, const Skeleton& skeleton, Mends& mends);

} // namespace populace::bvh
