#pragma once

#include "replay/crossing_counter.h"
#include "replay/event_recorder.h"
#include "replay/replay_buffer.h"
#include "world/visit.h"

#include <functional>

namespace populace {

/// A take that has been played through on this machine, and so can seek to any tick.
struct ReplayedTake {
    Take take; ///< With the digests of this run.
    Simulation simulation;
    ReplayBuffer replayBuffer;
    EventLog eventLog;
    CrossingCounter crossingCounter;
    /// The first tick that diverges from the recording.
    std::optional<Tick> differsAt;
};

/// Receives the fraction that is done, and returns whether to continue.
using ReplayProgress = std::function<bool(double)>;

/// Plays a take through. If the callback stops it, the take ends there.
Result<ReplayedTake> replayTake(Take take, const Plugins& plugins,
                                const ReplayProgress& onProgress = {});

/// One visitor's part in a take, as the fewest keys that keep within a few centimetres of it.
ScriptedVisitor scriptOf(const Take& take, const EventLog& eventLog, const std::string& visitor);

} // namespace populace
