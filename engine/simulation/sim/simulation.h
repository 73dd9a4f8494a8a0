#pragma once

#include "core/result.h"
#include "sim/state.h"

namespace populace {

/// A state, and the scratch space and threads that advance it.
class Simulation {
public:
    /// Zero threads means one for each processor. It builds the navigation meshes, which for a
    /// large level takes seconds unless `prepareNavigation` has been run before.
    explicit Simulation(State state, int threads = 0);
    Simulation(Simulation&&) noexcept;
    Simulation& operator=(Simulation&&) noexcept;
    ~Simulation();

    /// Returns the visitor that the command concerns, or `nobody`.
    Result<Inhabitant> applyCommand(const Command& command);
    void step();
    /// Continues from another state, such as an earlier one of its own.
    void restore(const State& state);

    const State& state() const { return state_; }
    /// The events of the last tick.
    const std::vector<Event>& events() const { return events_; }
    const PhaseTimes& phaseTimes() const { return times_; }

private:
    struct Scratch;

    void prepareMeshes();
    void runPhases();
    void phase(std::string_view name, const auto& work);

    State state_;
    std::unique_ptr<Scratch> scratch_;
    std::vector<Event> events_;
    PhaseTimes times_;
};

Figure figureOf(const State& state, Inhabitant one);
Frame frameOf(const State& state);
/// The adapted feelings, ready to begin another run with.
Memory memoryOf(const State& state);

} // namespace populace
