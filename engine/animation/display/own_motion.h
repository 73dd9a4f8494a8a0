#pragma once

#include "bodies/imported/imported_body.h"
#include "display/animation_selector.h"

namespace populace {

/// Which of its own motions an imported body plays. Nothing for a human figure that has none for
/// what it is doing, and so moves as a humanoid. Adds to `loops` what its gait does in `elapsed`
/// seconds.
std::optional<OwnMotion> ownMotionOf(const DisplayState& display,
                                     const AnimationSelector& animationSelector, Inhabitant one,
                                     const ImportedBody& body, double elapsed, double& loops);

} // namespace populace
