#include "planner.h"

#include "core/language.h"

#include <utility>

namespace populace::minds {
namespace {

constexpr float barredSeconds = 3;
constexpr float cheapest = 0.001F;

} // namespace

void Planner::sense(Self& self, Agenda& agenda) const {
    for (std::size_t fact = 0; fact < tests_.size(); ++fact) {
        if (tests_[fact]) {
            agenda.facts =
                self.holds(*tests_[fact]) ? agenda.facts | bit(fact) : agenda.facts & ~bit(fact);
        }
    }
}

std::uint32_t Planner::chooseGoal(Self& self, const Agenda& agenda) const {
    for (std::uint32_t goal = 1; const auto& [wants, when] : aims_) {
        // An action that has had its effect still finishes its steps.
        const bool finishing = goal == agenda.goal && agenda.running != 0;
        if ((finishing || !wants.holdIn(agenda.facts)) && (!when || self.holds(*when))) {
            return goal;
        }
        ++goal;
    }
    return 0;
}

Problem Planner::problemOf(Self& self, const Agenda& agenda) const {
    return {operators_, self.all(costs_, operators_.size()), aims_[agenda.goal - 1].wants,
            agenda.barred};
}

void Planner::plan(Self& self, Agenda& agenda) const {
    Search search(self.all(nodes_, design_.room), agenda.used);
    Bits ownDoing = 0;
    if (agenda.running != 0 && agenda.verdict == Verdict::Found) {
        const Literals& makes = operators_[agenda.running - 1].makes;
        ownDoing = makes.yes | makes.no;
    }
    // A search runs to its end first, so that facts which keep changing cannot starve it.
    const bool surprised =
        agenda.verdict != Verdict::Searching && ((agenda.facts ^ agenda.expected) & ~ownDoing) != 0;
    if (std::exchange(agenda.stale, false) || surprised) {
        std::ranges::transform(
            prices_, self.all(costs_, prices_.size()).begin(),
            [&](Formula price) { return std::max(self.value(price), cheapest); });
        agenda.expected = agenda.facts;
        agenda.verdict = Verdict::Searching;
        ++agenda.searches;
        search.begin(problemOf(self, agenda), agenda.facts);
    }
    if (agenda.verdict == Verdict::Searching) {
        agenda.verdict = search.advance(problemOf(self, agenda), design_.budget);
        agenda.node = self[nodes_].next;
    }
    if (agenda.verdict != Verdict::Searching &&
        (agenda.verdict != Verdict::Found || agenda.node == 0)) {
        agenda.running = 0;
    }
}

void Planner::act(Self& self, Agenda& agenda) const {
    const SearchNode& node = self.all(nodes_, design_.room)[agenda.node];
    const Sequence& steps = steps_[node.action];
    // A new plan that begins with the action under way does not start it again.
    if (std::exchange(agenda.running, node.action + 1U) != node.action + 1U) {
        steps.restart(self);
    }
    const Headway headway = steps.run(self);
    if (headway == Headway::Done) {
        agenda.facts = operators_[node.action].makes.appliedTo(agenda.facts);
        agenda.expected = node.facts;
        agenda.node = node.next;
    } else if (headway == Headway::Failed) {
        agenda.barred |= bit(node.action);
        agenda.barredUntil =
            self.tick + static_cast<std::int32_t>(barredSeconds / self.tickSeconds);
        agenda.stale = true;
    }
    agenda.running = headway == Headway::Running ? agenda.running : 0;
}

Headway Planner::think(Self& self) const {
    Agenda& agenda = self[agenda_];
    self.situation = {};
    sense(self, agenda);
    const std::uint32_t goal = chooseGoal(self, agenda);
    agenda.stale = std::exchange(agenda.goal, goal) != goal || agenda.stale;
    if (goal == 0) {
        agenda.running = 0;
        return design_.ends ? Headway::Done : Headway::Running;
    }
    if (agenda.barred != 0 && self.tick >= agenda.barredUntil &&
        agenda.verdict != Verdict::Searching) {
        agenda.barred = 0;
        agenda.stale = agenda.stale || agenda.verdict != Verdict::Found;
    }
    plan(self, agenda);
    if (agenda.verdict == Verdict::Found && agenda.node != 0) {
        act(self, agenda);
    }
    return design_.ends && agenda.verdict > Verdict::Found ? Headway::Failed : Headway::Running;
}

std::string Planner::reasonForNoPlan(const Agenda& agenda) const {
    if (agenda.verdict == Verdict::TooLarge) {
        return say("its room for {} situations is full; give it more", design_.room);
    }
    const Literals& wants = aims_[agenda.goal - 1].wants;
    const Literals reachable =
        reachableFrom({agenda.expected, ~agenda.expected}, operators_, agenda.barred);
    return wants.within(reachable)
               ? say("in every order, some action undoes what {} needs", wordsFor(wants))
               : obstacleTo(wants, reachable, agenda.barred);
}

void Planner::report(Self& self, Thought& thought) const {
    const Agenda& agenda = self[agenda_];
    for (std::size_t fact = 0; fact < tests_.size(); ++fact) {
        thought.degrees.push_back((agenda.facts & bit(fact)) != 0 ? 1 : 0);
    }
    if (agenda.goal == 0) {
        thought.text = say("has no goal that is unmet.");
        return;
    }
    const std::string goal = inQuotes(goals_[agenda.goal - 1]);
    if (agenda.verdict != Verdict::Found) {
        thought.text =
            agenda.verdict == Verdict::Searching
                ? sayCount("is planning for {1}, with {0} situation in mind.",
                           "is planning for {1}, with {0} situations in mind.", agenda.used, goal)
                : say("has no plan for {}: {}.", goal, reasonForNoPlan(agenda));
        return;
    }
    const std::span<const SearchNode> nodes = self.all(nodes_, design_.room);
    float cost = 0;
    for (std::uint32_t node = agenda.node; node != 0; node = nodes[node].next) {
        thought.plan.push_back(actions_[nodes[node].action]);
        cost = nodes[node].cost;
    }
    if (thought.plan.empty()) {
        thought.text = say("has carried out its plan for {}.", goal);
        return;
    }
    thought.part = nodes[agenda.node].action;
    thought.active = {thought.plan.front()};
    thought.text =
        say("follows plan {}, for {} at a cost of {:.3g}: {}. It is {}.", agenda.searches, goal,
            cost, listedBy(thought.plan, marked("{} and then {}")),
            agenda.running != 0 ? steps_[agenda.running - 1].report(self, thought)
                                : say("about to go on"));
}

} // namespace populace::minds
