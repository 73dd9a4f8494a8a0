#pragma once

#include "bodies/genes.h"
#include "retarget/retarget.h"

namespace populace {

/// How true a clip that was fitted to the stock bones is, as a stock body of these genes and this
/// stature plays it.
FitError measurePlaybackError(const Fit& fit, const Genes& genes, float stature);

} // namespace populace
