#pragma once

#include "replay/reel.h"
#include "replay/witness.h"
#include "world/visit.h"

#include <functional>

namespace populace {

/// A take that has been played through on this machine, and so can be wound to any tick.
struct Screening {
    Take take; ///< With the digests of this run.
    Simulation simulation;
    Reel reel;
    Annals annals;
    /// The first tick that is not as it was recorded.
    std::optional<Tick> differsAt;
};

/// Is told the share that is done, and returns whether to go on.
using Onlooker = std::function<bool(double)>;

/// If the onlooker stops it, the take ends there.
Result<Screening> screen(Take take, const Plugins& plugins, const Onlooker& onlooker = {});

/// One visitor's part in a take, as the fewest keys that keep within a few centimetres of it.
ScriptedVisitor scriptOf(const Take& take, const Annals& annals, const std::string& visitor);

} // namespace populace
