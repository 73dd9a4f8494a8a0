#pragma once

#include "bodies/anatomy.h"

namespace populace {

/// Moves a humanoid's hands and elbows out of its own trunk and head. Motion that was made for a
/// slim actor puts them inside a stout or large-headed figure.
void keepHandsOutOfBody(Poser& poser, const Anatomy& anatomy);

} // namespace populace
