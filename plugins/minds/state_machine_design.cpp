#include "state_machine.h"

#include "core/language.h"

namespace populace::minds {
namespace {

constexpr std::size_t maxStateDepth = 16;

} // namespace

// clang-format off
const Schema& StateMachine::State::schema() {
    static const Schema rows = {
        nameRow<&State::name>(),
        row<&State::inside>({.key = "inside", .label = say("Parent state"),
            .help = say("The state that contains this one. Its transitions apply to this state "
                        "too.")}),
        row<&State::starts>({.key = "starts", .label = say("Initial state"),
            .help = say("The machine, or the parent state, starts in this state. If none is "
                        "marked, it starts in the first.")}),
        row<&State::history>({.key = "history", .label = say("History"),
            .help = say("When re-entered, the state resumes in the substate that was last "
                        "active.")}),
        row<&State::ends>({.key = "ends", .label = say("Final state"),
            .help = say("When its steps are done, the parent state or the machine is done too.")}),
        row<&State::node>({.key = "node", .label = say("Graph position"), .limits = {-1e5, 1e5},
            .help = say("Its position in the state graph.")}),
        stepsRow<&State::steps>(say("The steps that run each time the state is entered. A parent's "
                                    "steps run alongside its substate's.")),
    };
    return rows;
}

const Schema& StateMachine::Transition::schema() {
    static const Schema rows = {
        row<&Transition::from>({.key = "from", .label = sayAs("From", "a state"),
            .help = say("The state that it leaves.")}),
        row<&Transition::to>({.key = "to", .label = sayAs("To", "a state"),
            .help = say("The state that it enters.")}),
        row<&Transition::when>({.key = "when", .label = say("When"),
            .help = say("The condition for the transition. By default it fires when the state's "
                        "steps are done."),
            .syntax = Syntax::Formula}),
    };
    return rows;
}

const Schema& StateMachine::Design::schema() {
    static const Schema rows = {
        row<&Design::states>({.key = "states", .label = say("States"),
            .help = say("The states of the machine.")}),
        row<&Design::transitions>({.key = "transitions", .label = say("Transitions"),
            .help = say("At most one fires in a tick. A parent's come before a substate's, and "
                        "then list order decides.")}),
    };
    return rows;
}
// clang-format on

StateMachine::StateMachine(const Design& design, Tutor& tutor)
    : names_(design.states, say("state"), tutor), active_(tutor.reserve<ActiveState>("machine")) {
    nodes_.reserve(design.states.size());
    for (const State& state : design.states) {
        const auto stay = tutor.reserve<StateMemory>(
            fmt::format("{} in {} {}", state.name, state.inside, state.ends));
        nodes_.push_back({Sequence(state.steps, tutor, names_.title(nodes_.size())), stay,
                          state.history, state.ends});
    }
    buildHierarchy(design, tutor);
    buildTransitions(design, tutor);
    if (nodes_.empty()) {
        tutor.complain(Severity::Warning, "", say("it has no states yet"));
        return;
    }
    findUnreachable(tutor);
    findInstantLoop(tutor);
}

void StateMachine::buildHierarchy(const Design& design, Tutor& tutor) {
    for (std::uint32_t state = 0; state < nodes_.size(); ++state) {
        const std::string& inside = design.states[state].inside;
        std::uint32_t parent =
            inside.empty() ? none : names_.find(inside, tutor, names_.title(state)).value_or(none);
        std::size_t depth = 0;
        for (std::uint32_t above = parent; above != none; above = nodes_[above].parent) {
            if (above == state || ++depth == maxStateDepth) {
                tutor.complain(Severity::Error, names_.title(state),
                               above == state ? say("it is inside itself")
                                              : say("states nest at most {} deep", maxStateDepth));
                parent = none;
                break;
            }
        }
        nodes_[state].parent = parent;
        std::uint32_t& first = parent == none ? first_ : nodes_[parent].first;
        if (first == none || (design.states[state].starts && !design.states[first].starts)) {
            first = state;
        }
    }
    for (std::uint32_t state = 0; state < nodes_.size(); ++state) {
        for (std::uint32_t above = state; above != none; above = nodes_[above].parent) {
            nodes_[state].ancestry.push_back(above);
        }
        std::ranges::reverse(nodes_[state].ancestry);
    }
}

void StateMachine::buildTransitions(const Design& design, Tutor& tutor) {
    for (std::uint32_t index = 0; index < design.transitions.size(); ++index) {
        const auto& [fromName, toName, text] = design.transitions[index];
        const std::string where =
            say("transition from {} to {}", inQuotes(fromName), inQuotes(toName));
        const auto from = names_.find(fromName, tutor, where);
        const auto to = names_.find(toName, tutor, where);
        const std::string condition(trimmed(text).empty() ? "done" : trimmed(text));
        const Formula when = tutor.formula(condition, expr::boolean, where);
        if (from && to) {
            Node& node = nodes_[*from];
            const bool instant =
                condition == "done" && node.first == none && !node.steps.takesTime();
            node.outgoing.push_back({index, *to, when, instant || tutor.constant(when) == 1});
        }
    }
}

std::uint32_t StateMachine::leafUnder(std::uint32_t state) const {
    while (nodes_[state].first != none) {
        state = nodes_[state].first;
    }
    return state;
}

void StateMachine::findUnreachable(Tutor& tutor) const {
    std::vector<bool> reached(nodes_.size());
    for (std::vector<std::uint32_t> pending{first_}; !pending.empty();) {
        const std::uint32_t leaf = leafUnder(pending.back());
        pending.pop_back();
        for (const std::uint32_t state : nodes_[leaf].ancestry) {
            if (!reached[state]) {
                reached[state] = true;
                std::ranges::transform(nodes_[state].outgoing, std::back_inserter(pending),
                                       &CompiledTransition::to);
            }
        }
    }
    for (std::size_t state = 0; state < nodes_.size(); ++state) {
        if (!reached[state]) {
            tutor.complain(
                Severity::Warning, names_.title(state),
                say("it is unreachable; draw a transition to it from a state that can be reached"));
        }
    }
}

void StateMachine::findInstantLoop(Tutor& tutor) const {
    const auto next = [&](std::uint32_t leaf) {
        for (const std::uint32_t state : nodes_[leaf].ancestry) {
            const auto& arrows = nodes_[state].outgoing;
            if (const auto found = std::ranges::find(arrows, true, &CompiledTransition::immediate);
                found != arrows.end()) {
                return leafUnder(found->to);
            }
        }
        return none;
    };
    std::vector<std::uint32_t> walkOf(nodes_.size(), none);
    for (std::uint32_t start = 0; start < nodes_.size(); ++start) {
        std::uint32_t state = leafUnder(start);
        for (; state != none && walkOf[state] == none; state = next(state)) {
            walkOf[state] = start;
        }
        if (state != none && walkOf[state] == start) {
            std::string round = inQuotes(names_[state]);
            for (std::uint32_t on = none; on != state;) {
                on = next(on == none ? state : on);
                round = say("{} to {}", round, inQuotes(names_[on]));
            }
            tutor.complain(Severity::Warning, "",
                           say("the loop from {} takes no time; give a transition a "
                               "condition, or a state a step such as a wait",
                               round));
        }
    }
}

} // namespace populace::minds
