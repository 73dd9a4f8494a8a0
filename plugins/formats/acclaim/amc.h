#pragma once

#include "core/result.h"
#include "skeleton.h"

#include <string_view>

namespace populace::acclaim {

/// Parses an AMC motion into a clip of the skeleton's rig. `skeletonName` is the ASF file's name,
/// for messages.
Result<Clip> readMotion(std::string_view text, const Skeleton& skeleton,
                        std::string_view skeletonName);

} // namespace populace::acclaim
