#pragma once

#include "navigation/navigation.h"

namespace populace {

/// What stops a body on a way that a smaller or nimbler one could take.
struct Blockage {
    enum class Cause : std::uint8_t { TooNarrow, TooLow, StepTooHigh, TooSteep };

    Cause cause = Cause::TooNarrow;
    Vec3 place{0};
    float found = 0; ///< In metres, or for a slope in degrees.
    float limit = 0; ///< What the body needs, or can manage.
};

/// For a goal that has no path. It tries a thinner body, a shorter one and a climber in turn, each
/// of which needs a navigation mesh of its own, so this is for checks and not for ticks.
std::optional<Blockage> findBlockage(Navigation& navigation,
                                     const std::shared_ptr<const Scenery>& scenery,
                                     const PathRequest& request);

/// Such as "the gap at (1.0, 0.0, 2.0) is 0.45 m wide, which is 0.15 m too narrow".
std::string describe(const Blockage& blockage);

} // namespace populace
