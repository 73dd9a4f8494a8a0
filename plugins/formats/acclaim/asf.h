#pragma once

#include "core/result.h"
#include "skeleton.h"

#include <string_view>

namespace populace::acclaim {

Result<Skeleton> readSkeleton(std::string_view text);

} // namespace populace::acclaim
