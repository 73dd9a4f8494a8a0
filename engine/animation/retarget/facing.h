#pragma once

#include "asset/asset.h"

namespace populace {

/// Turns a human figure that stands along Y to face +Z, and marks its thighs, by which the
/// conventions then tell its facing. Any other asset is left as it is.
Asset withHumanFacingForward(Asset asset);

} // namespace populace
