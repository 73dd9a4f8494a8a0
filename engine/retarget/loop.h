#pragma once

#include "anim/pose.h"

namespace populace {

/// Makes a clip fit to be repeated on one spot. The root keeps its sway and loses its travel, and
/// the end eases into the beginning.
Clip loopedOnTheSpot(Clip clip);

} // namespace populace
