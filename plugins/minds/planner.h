#pragma once

#include "naming.h"
#include "search.h"
#include "sequence.h"

namespace populace::minds {

/// Senses facts, plans actions that reach a goal, does them, and plans again on any surprise.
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
        std::vector<Deed> steps;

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
    struct Aim {
        Literals wants;
        std::optional<Formula> when;
    };

    struct Agenda {
        Bits facts = 0;    ///< As last sensed, with those that it only remembers.
        Bits expected = 0; ///< What the search or the plan takes them to be.
        Bits barred = 0;   ///< The actions that have lately failed.
        std::int32_t barredUntil = 0;
        std::uint32_t goal = 0;    ///< One more than its index.
        std::uint32_t running = 0; ///< The same, of the action whose steps have begun.
        std::uint32_t node = 0;    ///< Of the plan: the one that the next action leads to.
        std::uint32_t used = 0;
        std::uint16_t searches = 0;
        Verdict verdict = Verdict::Searching;
        bool stale = false;
    };

    // In planner_design.cpp.
    Literals literalsOf(const std::string& text, Tutor& tutor, const std::string& where) const;
    std::string wordsFor(const Literals& literals) const;
    /// Why some literal that is wanted is not among those that can be reached.
    std::string obstacleTo(Literals wanted, const Literals& reachable, Bits barred) const;

    void sense(Self& self, Agenda& agenda) const;
    std::uint32_t chooseGoal(Self& self, const Agenda& agenda) const;
    Problem problemOf(Self& self, const Agenda& agenda) const;
    void plan(Self& self, Agenda& agenda) const;
    void act(Self& self, Agenda& agenda) const;
    std::string reasonForNoPlan(const Agenda& agenda) const;

    Design design_;
    Naming facts_;
    Naming actions_;
    Naming goals_;
    std::vector<std::optional<Formula>> tests_; ///< For each fact.
    std::vector<Operator> operators_;
    std::vector<Formula> prices_;
    std::vector<Sequence> steps_;
    std::vector<Aim> aims_;
    Slot<Agenda> agenda_;
    Slot<float> costs_;
    Slot<SearchNode> nodes_;
};

} // namespace populace::minds
