#include "state_machine.h"

#include "core/language.h"

namespace populace::minds {

void StateMachine::enter(Self& self, std::uint32_t state) const {
    std::uint32_t& leaf = self[active_].leaf;
    const auto begin = [&](std::uint32_t entered) {
        const Node& node = nodes_[entered];
        node.steps.restart(self);
        self[node.stateMemory].entered = self.tick;
        if (node.parent != none) {
            self[nodes_[node.parent].stateMemory].child = entered + 1;
        }
    };
    for (const std::uint32_t outer : nodes_[state].ancestry) {
        if (outer == state || leaf == 0 ||
            std::ranges::count(nodes_[leaf - 1].ancestry, outer) == 0) {
            begin(outer);
        }
    }
    while (nodes_[state].first != none) {
        const std::uint32_t last = self[nodes_[state].stateMemory].child;
        state = nodes_[state].history && last != 0 ? last - 1 : nodes_[state].first;
        begin(state);
    }
    leaf = state + 1;
}

Self::Situation StateMachine::situationIn(const Self& self, std::uint32_t state,
                                          std::uint32_t leaf) const {
    Self::Situation situation{
        static_cast<float>(self.tick - self[nodes_[state].stateMemory].entered) * self.tickSeconds,
        true};
    for (std::uint32_t inner = leaf;; inner = nodes_[inner].parent) {
        const Node& node = nodes_[inner];
        situation.done = situation.done && node.steps.ended(self) && (inner == state || node.ends);
        situation.failed = situation.failed || node.steps.failed(self);
        if (inner == state) {
            return situation;
        }
    }
}

Headway StateMachine::think(Self& self) const {
    if (nodes_.empty()) {
        return Headway::Done;
    }
    ActiveState& where = self[active_];
    const auto firstEnabled = [&]() -> const CompiledTransition* {
        for (const std::uint32_t state : nodes_[where.leaf - 1].ancestry) {
            self.situation = situationIn(self, state, where.leaf - 1);
            for (const CompiledTransition& transition : nodes_[state].outgoing) {
                if (self.holds(transition.when)) {
                    return &transition;
                }
            }
        }
        return nullptr;
    };
    if (where.leaf == 0) {
        enter(self, first_);
    } else if (const CompiledTransition* transition = firstEnabled()) {
        where.transition = transition->index + 1;
        enter(self, transition->to);
    }
    bool ends = true;
    Headway last = Headway::Done;
    for (const std::uint32_t state : nodes_[where.leaf - 1].ancestry) {
        last = nodes_[state].steps.run(self);
        ends = ends && nodes_[state].ends && last != Headway::Running;
    }
    return ends ? last : Headway::Running;
}

void StateMachine::report(Self& self, Thought& thought) const {
    const ActiveState& where = self[active_];
    thought.degrees.resize(nodes_.size());
    if (where.leaf == 0) {
        thought.text = say("has not begun.");
        return;
    }
    const std::uint32_t leaf = where.leaf - 1;
    thought.part = static_cast<int>(leaf);
    thought.transition = static_cast<int>(where.transition) - 1;
    std::string path;
    std::string doing;
    std::vector<std::string> exits;
    for (const std::uint32_t state : nodes_[leaf].ancestry) {
        thought.degrees[state] = 1;
        thought.active.push_back(names_[state]);
        path += (path.empty() ? "" : " › ") + names_[state];
        thought.step = -1;
        doing = nodes_[state].steps.report(self, thought);
        self.situation = situationIn(self, state, leaf);
        for (const CompiledTransition& transition : nodes_[state].outgoing) {
            exits.push_back(
                say("to {} when {}", names_[transition.to], self.account(transition.when)));
        }
    }
    thought.text =
        say("has been in {} for {:.1f} s, {}. {}", path, self.situation.elapsed, doing,
            exits.empty() ? say("No transition leaves it.") : say("It goes {}.", anyOf(exits)));
}

} // namespace populace::minds
