#pragma once

#include "channels.h"
#include "core/result.h"
#include "sdk/import_warnings.h"
#include "tokenizer.h"

namespace populace::bvh {

/// Reads from MOTION to the end of the file. The clip has no name, and may have no frames.
Result<Clip> readMotion(Tokenizer& words, const Skeleton& skeleton, ImportWarnings& importWarnings);

} // namespace populace::bvh
