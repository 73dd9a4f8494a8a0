#pragma once

#include "retarget/retarget.h"
#include "world/genes.h"

namespace populace {

/// The error of a clip that was fitted to the stock bones, when a stock body with these genes and
/// this stature plays it.
FitError measurePlaybackError(const Fit& fit, const Genes& genes, float stature);

} // namespace populace
