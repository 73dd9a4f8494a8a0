#pragma once

#include "sdk/mind.h"

namespace populace::minds {

/// Fits a network to its lessons with Adam, from the same start every time. Every fifth block of
/// the examples is held out for validation, and the weights that did best on those are the result.
Result<Record> trainNetwork(const Record& record, const std::function<bool(const Epoch&)>& onEpoch);

} // namespace populace::minds
