#pragma once

#include "expr/parse.h"
#include "sim/minds/compiled_mind.h"
#include "sim/state.h"

namespace populace {

/// What an id or a word such as `avatars` stands for. An id that the world lacks may be a
/// visitor's, and so gives only a warning.
Result<MindTarget> resolveTarget(const std::string& id, const State& state, const Project& project);

/// The symbols that a mind's formulas may use. Using one adds its arguments to the compiled mind.
/// All three parameters must outlive the symbols.
std::vector<expr::Symbol> mindSymbols(CompiledMind& compiledMind, const State& state,
                                      const Project& project);

} // namespace populace
