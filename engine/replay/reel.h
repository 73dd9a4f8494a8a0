#pragma once

#include "replay/take.h"
#include "sim/simulation.h"

namespace populace {

/// Records a simulation's ticks, and winds it to any of them by way of snapshots in memory.
class Reel {
public:
    static constexpr std::size_t usualBudget = std::size_t{512} << 20U;

    /// `start` is at tick 0. Once the snapshots outgrow `budget` bytes, every other one goes.
    explicit Reel(const State& start, std::size_t budget = usualBudget);

    Tick length() const { return static_cast<Tick>(beats_.size()); }
    const std::vector<Beat>& beats() const { return beats_; }
    /// Whether the simulation is at the end, where commands count and ticks are new.
    bool isAtEnd(const Simulation& simulation) const { return simulation.state().tick == length(); }
    std::size_t snapshotBytes() const;

    /// Only at the end. It is noted if it is accepted, and changes anything.
    Result<Inhabitant> carryOut(Simulation& simulation, const Command& command);
    /// One tick: a new one at the end, and otherwise the recorded one.
    void step(Simulation& simulation);
    /// To the nearest tick that it has.
    void seek(Simulation& simulation, Tick tick);
    /// Forgets all that came after the simulation's present tick.
    void cut(const Simulation& simulation);

private:
    void keepSnapshot(const State& state);
    void replay(Simulation& simulation);

    std::size_t budget_;
    Tick interval_ = 4 * ticksPerSecond;
    std::map<Tick, State> snapshots_;
    std::vector<Beat> beats_;
    std::vector<Order> open_; ///< Carried out since the last beat.
};

} // namespace populace
