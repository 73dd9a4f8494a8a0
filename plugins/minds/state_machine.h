#pragma once

#include "name_table.h"
#include "sequence.h"

namespace populace::minds {

/// A state machine, which is hierarchical as soon as one state is inside another.
class StateMachine final : public Thinker {
public:
    struct State {
        std::string name;
        std::string inside;
        bool starts = false;
        bool history = false;
        bool ends = false;
        std::optional<Vec2> node;
        std::vector<MindAction> steps;

        static const Schema& schema();
    };

    struct Transition {
        std::string from;
        std::string to;
        std::string when;

        static const Schema& schema();
    };

    struct Design {
        std::vector<State> states;
        std::vector<Transition> transitions;

        static const Schema& schema();
    };

    StateMachine(const Design& design, Tutor& tutor);

    Headway think(Self& self) const override;
    void report(Self& self, Thought& thought) const override;

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    struct CompiledTransition {
        std::uint32_t index = 0; ///< Its index in the design.
        std::uint32_t to = 0;
        Formula when{};
        bool immediate = false; ///< Its condition holds at once.
    };

    // In memory, a state or a transition is stored as 1 + its index, so that 0 means none.

    struct StateMemory {
        std::int32_t entered = 0;
        std::uint32_t child = 0; ///< The active child, or the last one.
    };

    struct ActiveState {
        std::uint32_t leaf = 0;
        std::uint32_t transition = 0;
    };

    struct Node {
        Sequence steps;
        Slot<StateMemory> stateMemory;
        bool history = false;
        bool ends = false;
        std::uint32_t parent = none;
        std::uint32_t first = none;          ///< The child that it starts in.
        std::vector<std::uint32_t> ancestry; ///< From the outermost state down to itself.
        std::vector<CompiledTransition> outgoing;
    };

    // In machine_design.cpp.
    void buildHierarchy(const Design& design, Tutor& tutor);
    void buildTransitions(const Design& design, Tutor& tutor);
    void findUnreachable(Tutor& tutor) const;
    void findInstantLoop(Tutor& tutor) const;
    std::uint32_t leafUnder(std::uint32_t state) const;

    /// Enters a state afresh, along with its ancestors that were not active, and its initial or
    /// remembered descendants.
    void enter(Self& self, std::uint32_t state) const;
    Self::Situation situationIn(const Self& self, std::uint32_t state, std::uint32_t leaf) const;

    NameTable names_;
    Slot<ActiveState> active_;
    std::vector<Node> nodes_;
    std::uint32_t first_ = none;
};

} // namespace populace::minds
