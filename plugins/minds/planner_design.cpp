#include "planner.h"

#include "core/language.h"

#include <ranges>

namespace populace::minds {
namespace {

Planner::Design withinLimits(Planner::Design design, Tutor& tutor) {
    if (design.facts.size() > maxBits || design.actions.size() > maxBits) {
        tutor.complain(Severity::Error, "",
                       say("a planner has at most {0} facts and {0} actions", maxBits));
        design.facts.resize(std::min(design.facts.size(), maxBits));
        design.actions.resize(std::min(design.actions.size(), maxBits));
    }
    return design;
}

/// The first wanted literal that is not in `there`.
Literals firstMissing(const Literals& wanted, const Literals& there) {
    const Bits yes = wanted.yes & ~there.yes;
    const Bits no = wanted.no & ~there.no;
    return yes != 0 ? Literals{yes & ~(yes - 1)} : Literals{0, no & ~(no - 1)};
}

} // namespace

// clang-format off
const Schema& Planner::Fact::schema() {
    static const Schema rows = {
        nameRow<&Fact::name>(),
        row<&Fact::when>({.key = "when", .label = say("True when"),
            .help = say("The condition that sets this fact. Without one, the fact starts false and "
                        "only actions change it."),
            .syntax = Syntax::Formula}),
    };
    return rows;
}

const Schema& Planner::Action::schema() {
    static const Schema rows = {
        nameRow<&Action::name>(),
        row<&Action::needs>({.key = "needs", .label = say("Preconditions"),
            .help = say("Facts separated by commas, such as: has_key, not door_open.")}),
        row<&Action::makes>({.key = "makes", .label = say("Effects"),
            .help = say("The facts that the action makes true or false, written like the "
                        "preconditions.")}),
        row<&Action::cost>({.key = "cost", .label = say("Cost"),
            .help = say("A number, or a formula that is evaluated during planning."),
            .syntax = Syntax::Formula}),
        stepsRow<&Action::steps>(say("The steps that carry out the action. If one fails, it plans "
                                     "without this action for 3 s.")),
    };
    return rows;
}

const Schema& Planner::Goal::schema() {
    static const Schema rows = {
        nameRow<&Goal::name>(),
        row<&Goal::wants>({.key = "wants", .label = say("Goal state"),
            .help = say("Facts separated by commas, such as: delivered, not door_open.")}),
        row<&Goal::when>({.key = "when", .label = say("When"),
            .help = say("The condition under which the goal applies. By default it always "
                        "applies."), .syntax = Syntax::Formula}),
    };
    return rows;
}

const Schema& Planner::Design::schema() {
    static const Schema rows = {
        row<&Design::ends>({.key = "ends", .label = say("Ends"),
            .help = say("If on, the mind ends once every goal is met, and fails if there is no "
                        "plan. If off, it waits.")}),
        row<&Design::budget>({.key = "budget", .label = say("Budget"), .limits = {1, 256},
            .help = say("The number of search nodes that it expands in one tick.")}),
        row<&Design::room>({.key = "room", .label = say("Node limit"), .limits = {2, 4096},
            .help = say("The maximum number of search nodes. Each takes 24 bytes for each "
                        "inhabitant.")}),
        row<&Design::facts>({.key = "facts", .label = say("Facts"),
            .help = say("The true-or-false facts that the planner reasons about.")}),
        row<&Design::actions>({.key = "actions", .label = say("Actions"),
            .help = say("The actions that plans are built from.")}),
        row<&Design::goals>({.key = "goals", .label = say("Goals"),
            .help = say("It pursues the first that applies and is unmet.")}),
    };
    return rows;
}
// clang-format on

Planner::Planner(Design design, Tutor& tutor)
    : design_(withinLimits(std::move(design), tutor)), facts_(design_.facts, say("fact"), tutor),
      actions_(design_.actions, say("action"), tutor), goals_(design_.goals, say("goal"), tutor) {
    const auto condition = [&](const std::string& text, const std::string& where) {
        return text.empty() ? std::nullopt
                            : std::optional(tutor.formula(text, expr::boolean, where));
    };
    std::string meaning = design_.ends ? "ends" : "waits";
    Literals conceivable{0, ~Bits{0}};
    for (const Fact& fact : design_.facts) {
        conceivable.yes |= fact.when.empty() ? 0 : bit(factConditions_.size());
        factConditions_.push_back(condition(fact.when, facts_.title(factConditions_.size())));
        meaning += fact.name + ';';
    }
    for (const Action& action : design_.actions) {
        const std::string where = actions_.title(operators_.size());
        operators_.push_back(
            {literalsOf(action.needs, tutor, where), literalsOf(action.makes, tutor, where)});
        costFormulas_.push_back(tutor.formula(action.cost, expr::anyNumber, where));
        if (tutor.constant(costFormulas_.back()).value_or(0) < 0) {
            tutor.complain(Severity::Error, where, say("a cost may not be below 0"));
        }
        steps_.emplace_back(action.steps, tutor, where, Sequence::OnFailure::Stop);
        meaning += action.needs + '>' + action.makes + ';';
    }
    // A sensed fact may become true or false by itself, but a goal needs an action that makes it
    // so.
    const Literals reachable = reachableFrom(conceivable, operators_);
    Literals achievable{0, ~conceivable.yes};
    for (const auto& [needs, makes] : operators_) {
        if (needs.within(reachable)) {
            achievable = {achievable.yes | makes.yes, achievable.no | makes.no};
        }
    }
    for (const Goal& goal : design_.goals) {
        const std::string where = goals_.title(compiledGoals_.size());
        const CompiledGoal& compiledGoal = compiledGoals_.emplace_back(
            CompiledGoal{literalsOf(goal.wants, tutor, where), condition(goal.when, where)});
        if (!compiledGoal.wants.within(achievable)) {
            tutor.complain(Severity::Warning, where,
                           say("it is impossible: {}",
                               explainUnreachable(firstMissing(compiledGoal.wants, achievable),
                                                  reachable, 0)));
        }
        meaning += goal.wants + ';';
    }
    if (compiledGoals_.empty()) {
        tutor.complain(Severity::Warning, "", say("it has no goals yet"));
    }
    memory_ = tutor.reserve<PlannerMemory>(meaning);
    costs_ = tutor.reserve<float>("costs", operators_.size());
    nodes_ = tutor.reserve<SearchNode>("search", design_.room);
}

Literals Planner::literalsOf(const std::string& text, Tutor& tutor,
                             const std::string& where) const {
    constexpr std::string_view negation = "not ";
    Literals literals;
    for (const auto part : std::views::split(text, ',')) {
        const std::string_view word = trimmed({part.begin(), part.end()});
        const bool negated = word.starts_with(negation);
        const std::string name(negated ? trimmed(word.substr(negation.size())) : word);
        if (const auto fact = name.empty() ? std::nullopt : facts_.find(name, tutor, where)) {
            (negated ? literals.no : literals.yes) |= bit(*fact);
        }
    }
    if (const Bits both = literals.yes & literals.no; both != 0) {
        tutor.complain(
            Severity::Error, where,
            say("it is impossible for {} to be both true and false", describeLiterals({both})));
    }
    return literals;
}

std::string Planner::describeLiterals(const Literals& literals) const {
    std::vector<std::string> words;
    for (std::size_t fact = 0; fact < design_.facts.size(); ++fact) {
        if (((literals.yes | literals.no) & bit(fact)) != 0) {
            words.push_back(
                inQuotes(((literals.yes & bit(fact)) != 0 ? "" : "not ") + facts_[fact]));
        }
    }
    return allOf(words);
}

std::string Planner::explainUnreachable(Literals wanted, const Literals& reachable,
                                        Bits barred) const {
    std::vector<std::string> chain;
    const auto endingIn = [&](std::string end) {
        for (const std::string& link : chain | std::views::reverse) {
            end = say("{}, and {}", link, end);
        }
        return end;
    };
    if (!wanted.within(reachable)) {
        wanted = firstMissing(wanted, reachable);
    }
    for (Bits tried = 0;;) {
        const auto makes = [&](const Operator& one) { return wanted.within(one.makes); };
        const auto maker = std::ranges::find_if(operators_, makes);
        if (maker == operators_.end()) {
            return endingIn(say("no action makes {}", describeLiterals(wanted)));
        }
        const auto action = static_cast<std::size_t>(maker - operators_.begin());
        if ((barred & bit(action)) != 0) {
            return endingIn(say("{} has just failed", inQuotes(actions_[action])));
        }
        if ((tried & bit(action)) != 0 || maker->needs.within(reachable)) {
            return endingIn(say("that is a circular dependency"));
        }
        tried |= bit(action);
        const Literals lacking = firstMissing(maker->needs, reachable);
        const std::string means = inQuotes(actions_[action]);
        chain.push_back(std::any_of(maker + 1, operators_.end(), makes)
                            ? say("{} takes an action such as {}, which needs {}",
                                  describeLiterals(wanted), means, describeLiterals(lacking))
                            : say("{} takes {}, which needs {}", describeLiterals(wanted), means,
                                  describeLiterals(lacking)));
        wanted = lacking;
    }
}

} // namespace populace::minds
