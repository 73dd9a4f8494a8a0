#pragma once

#include "name_table.h"
#include "search.h"
#include "sequence.h"

namespace populace::minds {

/// Goal-oriented action planning (GOAP): senses facts, plans actions that reach a goal, runs them,
/// and replans when the facts change unexpectedly.
class Planner final : public Thinker {
public:
    struct Fact {
        std::string name;
        std::string when;

        static const Schema& schema();
    };

    struct Action {
        std::string name;
        std::string needs;
        std::string makes;
        std::string cost = "1";
        std::vector<MindAction> steps;

        static const Schema& schema();
    };

    struct Goal {
        std::string name;
        std::string wants;
        std::string when;

        static const Schema& schema();
    };

    struct Design {
        bool ends = false;
        std::uint32_t budget = 32;
        std::uint32_t room = 256;
        std::vector<Fact> facts;
        std::vector<Action> actions;
        std::vector<Goal> goals;

        static const Schema& schema();
    };

    Planner(Design design, Tutor& tutor);

    Headway think(Self& self) const override;
    void report(Self& self, Thought& thought) const override;

private:
    struct CompiledGoal {
        Literals wants;
        std::optional<Formula> when;
    };

    struct PlannerMemory {
        Bits facts = 0;    ///< The sensed facts, and the remembered ones.
        Bits expected = 0; ///< The facts that the search or the plan assumes.
        Bits barred = 0;   ///< The actions that have lately failed.
        std::int32_t barredUntil = 0;
        std::uint32_t goal = 0;    ///< 1 + its index, or 0.
        std::uint32_t running = 0; ///< Likewise, for the action whose steps have begun.
        std::uint32_t node = 0;    ///< The plan's node that the next action leads to.
        std::uint32_t used = 0;
        std::uint16_t searches = 0;
        SearchStatus verdict = SearchStatus::Searching;
        bool stale = false;
    };

    // In planner_design.cpp.
    Literals literalsOf(const std::string& text, Tutor& tutor, const std::string& where) const;
    std::string describeLiterals(const Literals& literals) const;
    /// Explains why a wanted literal is not reachable.
    std::string explainUnreachable(Literals wanted, const Literals& reachable, Bits barred) const;

    void sense(Self& self, PlannerMemory& memory) const;
    std::uint32_t chooseGoal(Self& self, const PlannerMemory& memory) const;
    Problem problemOf(Self& self, const PlannerMemory& memory) const;
    void plan(Self& self, PlannerMemory& memory) const;
    void act(Self& self, PlannerMemory& memory) const;
    std::string reasonForNoPlan(const PlannerMemory& memory) const;

    Design design_;
    NameTable facts_;
    NameTable actions_;
    NameTable goals_;
    std::vector<std::optional<Formula>> factConditions_; ///< For each fact.
    std::vector<Operator> operators_;
    std::vector<Formula> costFormulas_;
    std::vector<Sequence> steps_;
    std::vector<CompiledGoal> compiledGoals_;
    Slot<PlannerMemory> memory_;
    Slot<float> costs_;
    Slot<SearchNode> nodes_;
};

} // namespace populace::minds
