#pragma once

#include "sim/minds/compiled_mind.h"
#include "sim/state.h"

namespace populace {

/// Compiles a mind and all that it runs. It adds only the mind's own problems to `faults`; those of
/// an inner mind are reported when that one is compiled by itself.
CompiledMind compileMind(const std::string& mind, std::vector<std::string> variables,
                         const State& state, const Project& project, Diagnostics& faults);

/// `where` may be empty.
Diagnostic mindDiagnostic(const std::string& mind, Severity severity, const std::string& where,
                          const std::string& fault);

} // namespace populace
