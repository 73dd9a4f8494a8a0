#include "planner.h"

#include "core/language.h"

#include <utility>

namespace populace::minds {
namespace {

constexpr float retryDelaySeconds = 3;
constexpr float minActionCost = 0.001F;

} // namespace

void Planner::sense(Self& self, PlannerMemory& memory) const {
    for (std::size_t fact = 0; fact < factConditions_.size(); ++fact) {
        if (factConditions_[fact]) {
            memory.facts = self.holds(*factConditions_[fact]) ? memory.facts | bit(fact)
                                                              : memory.facts & ~bit(fact);
        }
    }
}

std::uint32_t Planner::chooseGoal(Self& self, const PlannerMemory& memory) const {
    for (std::uint32_t goal = 1; const auto& [wants, when] : compiledGoals_) {
        // An action that has had its effect still finishes its steps.
        const bool finishing = goal == memory.goal && memory.running != 0;
        if ((finishing || !wants.holdIn(memory.facts)) && (!when || self.holds(*when))) {
            return goal;
        }
        ++goal;
    }
    return 0;
}

Problem Planner::problemOf(Self& self, const PlannerMemory& memory) const {
    return {operators_, self.all(costs_, operators_.size()), compiledGoals_[memory.goal - 1].wants,
            memory.barred};
}

void Planner::plan(Self& self, PlannerMemory& memory) const {
    AStarSearch search(self.all(nodes_, design_.room), memory.used);
    Bits ownEffects = 0;
    if (memory.running != 0 && memory.verdict == SearchStatus::Found) {
        const Literals& makes = operators_[memory.running - 1].makes;
        ownEffects = makes.yes | makes.no;
    }
    // A search runs to its end first, so that facts which keep changing cannot starve it.
    const bool surprised = memory.verdict != SearchStatus::Searching &&
                           ((memory.facts ^ memory.expected) & ~ownEffects) != 0;
    if (std::exchange(memory.stale, false) || surprised) {
        std::ranges::transform(
            costFormulas_, self.all(costs_, costFormulas_.size()).begin(),
            [&](Formula price) { return std::max(self.value(price), minActionCost); });
        memory.expected = memory.facts;
        memory.verdict = SearchStatus::Searching;
        ++memory.searches;
        search.begin(problemOf(self, memory), memory.facts);
    }
    if (memory.verdict == SearchStatus::Searching) {
        memory.verdict = search.advance(problemOf(self, memory), design_.budget);
        memory.node = self[nodes_].next;
    }
    if (memory.verdict != SearchStatus::Searching &&
        (memory.verdict != SearchStatus::Found || memory.node == 0)) {
        memory.running = 0;
    }
}

void Planner::act(Self& self, PlannerMemory& memory) const {
    const SearchNode& node = self.all(nodes_, design_.room)[memory.node];
    const Sequence& steps = steps_[node.action];
    // A new plan that begins with the action under way does not start it again.
    if (std::exchange(memory.running, node.action + 1U) != node.action + 1U) {
        steps.restart(self);
    }
    const Headway headway = steps.run(self);
    if (headway == Headway::Done) {
        memory.facts = operators_[node.action].makes.appliedTo(memory.facts);
        memory.expected = node.facts;
        memory.node = node.next;
    } else if (headway == Headway::Failed) {
        memory.barred |= bit(node.action);
        memory.barredUntil =
            self.tick + static_cast<std::int32_t>(retryDelaySeconds / self.tickSeconds);
        memory.stale = true;
    }
    memory.running = headway == Headway::Running ? memory.running : 0;
}

Headway Planner::think(Self& self) const {
    PlannerMemory& memory = self[memory_];
    self.situation = {};
    sense(self, memory);
    const std::uint32_t goal = chooseGoal(self, memory);
    memory.stale = std::exchange(memory.goal, goal) != goal || memory.stale;
    if (goal == 0) {
        memory.running = 0;
        return design_.ends ? Headway::Done : Headway::Running;
    }
    if (memory.barred != 0 && self.tick >= memory.barredUntil &&
        memory.verdict != SearchStatus::Searching) {
        memory.barred = 0;
        memory.stale = memory.stale || memory.verdict != SearchStatus::Found;
    }
    plan(self, memory);
    if (memory.verdict == SearchStatus::Found && memory.node != 0) {
        act(self, memory);
    }
    return design_.ends && memory.verdict > SearchStatus::Found ? Headway::Failed
                                                                : Headway::Running;
}

std::string Planner::reasonForNoPlan(const PlannerMemory& memory) const {
    if (memory.verdict == SearchStatus::TooLarge) {
        return say("its search reached the limit of {} nodes; raise the node limit", design_.room);
    }
    const Literals& wants = compiledGoals_[memory.goal - 1].wants;
    const Literals reachable =
        reachableFrom({memory.expected, ~memory.expected}, operators_, memory.barred);
    return wants.within(reachable)
               ? say("in every order, some action undoes what {} needs", describeLiterals(wants))
               : explainUnreachable(wants, reachable, memory.barred);
}

void Planner::report(Self& self, Thought& thought) const {
    const PlannerMemory& memory = self[memory_];
    for (std::size_t fact = 0; fact < factConditions_.size(); ++fact) {
        thought.degrees.push_back((memory.facts & bit(fact)) != 0 ? 1 : 0);
    }
    if (memory.goal == 0) {
        thought.text = say("has no goal that is unmet.");
        return;
    }
    const std::string goal = inQuotes(goals_[memory.goal - 1]);
    if (memory.verdict != SearchStatus::Found) {
        thought.text =
            memory.verdict == SearchStatus::Searching
                ? sayCount("is planning for {1}, with {0} search node so far.",
                           "is planning for {1}, with {0} search nodes so far.", memory.used, goal)
                : say("has no plan for {}: {}.", goal, reasonForNoPlan(memory));
        return;
    }
    const std::span<const SearchNode> nodes = self.all(nodes_, design_.room);
    float cost = 0;
    for (std::uint32_t node = memory.node; node != 0; node = nodes[node].next) {
        thought.plan.push_back(actions_[nodes[node].action]);
        cost = nodes[node].cost;
    }
    if (thought.plan.empty()) {
        thought.text = say("has carried out its plan for {}.", goal);
        return;
    }
    thought.part = nodes[memory.node].action;
    thought.active = {thought.plan.front()};
    thought.text =
        say("follows plan {}, for {} at a cost of {:.3g}: {}. It is {}.", memory.searches, goal,
            cost, joinList(thought.plan, marked("{} and then {}")),
            memory.running != 0 ? steps_[memory.running - 1].report(self, thought)
                                : say("about to go on"));
}

} // namespace populace::minds
