#pragma once

#include "expr/parse.h"
#include "sim/minds/curriculum.h"
#include "sim/state.h"

namespace populace {

/// What an id or a word such as `avatars` stands for. An id that the world lacks may be a
/// visitor's, and so gives only a warning.
Result<MindTarget> resolveTarget(const std::string& id, const State& state, const Project& project);

/// The names that a mind's formulas may use. Using one adds its topic to the curriculum. All three
/// arguments must outlive them.
std::vector<expr::Symbol> mindSymbols(CompiledMind& compiledMind, const State& state,
                                      const Project& project);

} // namespace populace
