#pragma once

#include "replay/annals.h"
#include "sim/simulation.h"

namespace populace {

/// Watches a simulation, and tells what each new tick adds to the annals.
class Witness {
public:
    /// After each tick. `recast` is whether indices may have changed since the last.
    Annals observe(const Simulation& simulation, bool recast);

private:
    /// What it last knew of one inhabitant.
    struct Known {
        Inhabitant focus = nobody;
        Mode mode = Mode::Calm;
        bool performs = false;
        bool noticed = false;
        bool seesAVisitor = false;
    };

    void learn(const State& state, bool recast);
    void noteChanges(const State& state, std::vector<Incident>& incidents);
    void noteSight(const State& state, std::vector<Incident>& incidents);
    Glimpse glimpseOf(const State& state) const;

    std::vector<Known> known_;
    std::vector<Inhabitant> tracked_;
    std::shared_ptr<const std::map<std::string, std::size_t>> cast_;
};

} // namespace populace
