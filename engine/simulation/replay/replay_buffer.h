#pragma once

#include "replay/take.h"
#include "sim/simulation.h"

namespace populace {

/// Records a simulation's ticks, and seeks or rewinds to any of them from snapshots in memory.
class ReplayBuffer {
public:
    static constexpr std::size_t defaultBudget = std::size_t{512} << 20U;

    /// `start` is at tick 0. Once the snapshots outgrow `budget` bytes, every other one goes.
    explicit ReplayBuffer(const State& start, std::size_t budget = defaultBudget);

    Tick length() const { return static_cast<Tick>(tickRecords_.size()); }
    const std::vector<TickRecord>& tickRecords() const { return tickRecords_; }
    /// Whether the simulation is at the end, where commands count and ticks are new.
    bool isAtEnd(const Simulation& simulation) const { return simulation.state().tick == length(); }
    std::size_t snapshotBytes() const;

    /// Applies a command, only at the end. It is recorded if it is accepted and changes anything.
    Result<Inhabitant> applyCommand(Simulation& simulation, const Command& command);
    /// One tick: a new one at the end, and otherwise the recorded one.
    void step(Simulation& simulation);
    /// Seeks to a tick, clamped to the recording.
    void seek(Simulation& simulation, Tick tick);
    /// Drops everything after the simulation's present tick.
    void truncate(const Simulation& simulation);

private:
    void keepSnapshot(const State& state);
    void replay(Simulation& simulation);

    std::size_t budget_;
    Tick interval_ = 4 * ticksPerSecond;
    std::map<Tick, State> snapshots_;
    std::vector<TickRecord> tickRecords_;
    std::vector<RecordedCommand> pending_; ///< Commands applied since the last tick.
};

} // namespace populace
