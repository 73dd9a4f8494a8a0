#pragma once

#include "channels.h"
#include "core/result.h"
#include "sdk/import_warnings.h"
#include "tokenizer.h"

namespace populace::bvh {

/// Reads up to the motion's header, or the end of the file.
Result<Skeleton> readHierarchy(Tokenizer& words, ImportWarnings& importWarnings);

} // namespace populace::bvh
