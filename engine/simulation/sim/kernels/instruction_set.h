#pragma once

#include "core/result.h"

#include <string_view>

namespace populace {

/// The instruction set that the kernels use now: `scalar`, `sse4`, `avx2`, `avx512` or `neon`.
std::string_view instructionSet();

/// Allows nothing wider than the named one, in the whole process. An empty name allows all.
Status capInstructionSet(std::string_view name);

} // namespace populace
