#pragma once

#include "playback/fix_layer.h"
#include "playback/run_source.h"

namespace populace {

/// The frames that an export or a film takes from a run.
struct FrameTimes {
    double from = 0; ///< The time of frame 0, on the world's clock.
    double to = 0;
    double rate = ticksPerSecond; ///< Frames a second.

    double secondsAtFrame(std::size_t frame) const {
        return from + static_cast<double>(frame) / rate;
    }
    /// The whole frame times between its ends, allowing for rounding.
    std::size_t intervals() const { return static_cast<std::size_t>((to - from) * rate + 1e-3); }
};

/// The first tick that is not before a time, allowing for rounding.
inline Tick tickNotBefore(double seconds) {
    return static_cast<Tick>(std::ceil(seconds * ticksPerSecond - 1e-4));
}

/// A run, tick by tick, with its fixes applied.
class ShownRun {
public:
    enum class Fixes : bool { Applied, Ignored };

    /// It begins at tick 0, and may be stepped as far as `last`. If a fix retimes someone, the run
    /// is first played through once to record that one; `stops` can end that early.
    static Result<std::unique_ptr<ShownRun>> start(const RunSource::Script& script,
                                                   const Plugins& plugins, Tick last, Fixes fixes,
                                                   const std::function<bool()>& stops = {});
    ShownRun(RunSource source, FixLayer fixLayer);
    ShownRun(const ShownRun&) = delete;
    ShownRun& operator=(const ShownRun&) = delete;

    Status step();
    const ShownTick& tick() const { return tick_; }
    const std::shared_ptr<const Project>& project() const { return source_.project(); }
    Diagnostics unusedFixes() const { return fixLayer_.unusedFixes(); }

private:
    RunSource source_;
    FixLayer fixLayer_;
    ShownTick tick_;
};

} // namespace populace
