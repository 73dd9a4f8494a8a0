#pragma once

#include "sim/minds/curriculum.h"
#include "sim/state.h"

namespace populace {

/// Readies a mind and all that it runs. It adds the mind's own faults to `faults`; those of a mind
/// that it runs are found when that one is readied for itself.
CompiledMind compileMind(const std::string& mind, std::vector<std::string> variables,
                         const State& state, const Project& project, Diagnostics& faults);

/// `where` may be empty.
Diagnostic mindDiagnostic(const std::string& mind, Severity severity, const std::string& where,
                          const std::string& fault);

} // namespace populace
