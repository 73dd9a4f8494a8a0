#include "scenario/scenario_evaluator.h"

#include "core/language.h"
#include "props/prop_resolver.h"
#include "scenario/mind_expectations.h"
#include "scenario/participants.h"
#include "scenario/street_expectations.h"
#include "schema/describe.h"
#include "sim/perception/appraisal.h"
#include "sim/state.h"
#include "world/references.h"

#include <fmt/core.h>

namespace populace {
namespace {

using enum Expectation::Predicate;
using Quantifier = Expectation::Quantifier;

/// A scenario that a rename did not reach may still call an entity by its original id.
std::string presentName(const std::string& name, const World& world, const State& state,
                        const Visit& visit) {
    const auto member = splitMemberId(name);
    const bool inUse = world.handleOf(member ? member->first : name) ||
                       std::ranges::count(visit.visitors, name, &ScriptedVisitor::id) > 0;
    return inUse ? name : state.originalIds.presentOf(name);
}

/// Whether one who has done it once in the time range goes on counting.
bool isCumulative(Expectation::Predicate predicate) {
    return predicate == GetsStuck || predicate == Crosses || predicate == Arrives ||
           predicate == Leaves || predicate == Finishes || predicate == GivesUp;
}

bool bump(std::span<const Event> events, Inhabitant one, Inhabitant other) {
    return std::ranges::any_of(events, [&](const Event& event) {
        return event.kind == Event::Kind::Bump && event.subject == one && event.other == other;
    });
}

Result<CountingLine> countingLineCalled(const std::string& name, const World& world) {
    std::vector<std::string> known;
    for (const CountingLine& line : countingLinesOf(world)) {
        if (line.id == name) {
            return line;
        }
        known.push_back(line.id);
    }
    return error(say("the world has no counting line called {}", inQuotes(name)) +
                 didYouMean(closestMatch(name, known)));
}

} // namespace

Result<ScenarioEvaluator> ScenarioEvaluator::create(Expectation expectation, const Project& project,
                                                    const State& state, const Visit& visit) {
    const auto predicate = expectation.predicate;
    expectation.subject = presentName(expectation.subject, project.world, state, visit);
    if (predicate != InState && predicate != Intends) {
        expectation.object = presentName(expectation.object, project.world, state, visit);
    }
    for (const std::string& name :
         {expectation.subject, isAboutMinds(predicate) ? "" : expectation.object}) {
        if (state.forces.body(name) != nullptr && predicate != Near && predicate != Stands &&
            predicate != Faster && predicate != Higher) {
            return error(
                say("{} is a prop, which can only be near, fast, high or still", inQuotes(name)),
                expectation.mark);
        }
    }
    if (const Record* prop = project.world.find(Kind::Prop, expectation.object);
        prop != nullptr && expectation.predicate == Near &&
        state.forces.body(expectation.object) == nullptr) {
        const Vec3 position =
            PropResolver(project.world, project.assets, state.random)(*prop).position;
        expectation.place = onGround(position);
        expectation.placeHeight = position.y;
    }
    const bool aboutMinds = isAboutMinds(expectation.predicate);
    if (const std::string fault = aboutMinds
                                      ? validateMindExpectation(expectation, project.world, state)
                                      : validateStreetExpectation(expectation, state);
        !fault.empty()) {
        return error(fault, expectation.mark);
    }
    std::optional<CountingLine> line;
    if (predicate == Crosses || (expectation.statistic && !expectation.object.empty())) {
        const auto found = countingLineCalled(expectation.object, project.world);
        if (!found) {
            return error(found.diagnostics().front().message, expectation.mark);
        }
        line = *found;
    }
    const auto subjects = expectation.subject.empty()
                              ? NamedSet()
                              : namedSetOf(expectation.subject, project.world, state, visit);
    const auto objects = expectation.object.empty() || expectation.place || aboutMinds || line ||
                                 isAboutStreetPlace(predicate)
                             ? NamedSet()
                             : namedSetOf(expectation.object, project.world, state, visit);
    if (!subjects || !objects) {
        return error((subjects ? objects : subjects).diagnostics().front().message,
                     expectation.mark);
    }
    if (!expectation.statistic && subjects->pools.empty() &&
        expectation.minCount > subjects->ids.size()) {
        return error(
            say("there are only {} of {}", subjects->ids.size(), inQuotes(expectation.subject)),
            expectation.mark);
    }
    ScenarioEvaluator evaluator;
    evaluator.subjects_ = *subjects;
    evaluator.objects_ = *objects;
    evaluator.nearest_ = {expectation.text,
                          expectation.mark,
                          {},
                          0,
                          subjects->ids.empty() ? "" : subjects->ids.front()};
    if (expectation.statistic) {
        evaluator.statistic_.emplace(expectation, line, state);
    } else if (line) {
        evaluator.counter_.setLines({*line}, state);
    }
    evaluator.expectation_ = std::move(expectation);
    return evaluator;
}

bool ScenarioEvaluator::wantsLess() const {
    return expectation_.predicate == Near || expectation_.predicate == FeelsBelow ||
           expectation_.predicate == Stands;
}

std::string ScenarioEvaluator::formatAmount(double size) const {
    const auto predicate = expectation_.predicate;
    return fmt::format(" ({:.2f}{})", size,
                       predicate == Near || predicate == Higher     ? " m"
                       : predicate == Faster || predicate == Stands ? " m/s"
                                                                    : "");
}

ScenarioEvaluator::Measure ScenarioEvaluator::nearness(const State& state, Inhabitant one,
                                                       std::span<const Inhabitant> others) const {
    const Vec3 position = participantAt(state, one).position;
    std::optional<double> nearest;
    if (expectation_.place) {
        const Scenery& scenery = *state.scenery;
        const float rise =
            expectation_.placeHeight
                ? scenery.floorNear(atHeight(*expectation_.place, *expectation_.placeHeight)) -
                      scenery.floorNear(position)
                : 0;
        nearest = glm::length(
            Vec3(onGround(position) - *expectation_.place, std::abs(rise) > 1.5F ? rise : 0));
    }
    for (const Inhabitant other : others) {
        if (const double distance = glm::distance(position, participantAt(state, other).position);
            other != one) {
            nearest = std::min(nearest.value_or(distance), distance);
        }
    }
    return {nearest && *nearest <= expectation_.amount, nearest};
}

ScenarioEvaluator::Measure ScenarioEvaluator::measure(const State& state,
                                                      std::span<const Event> events, Inhabitant one,
                                                      std::span<const Inhabitant> others) const {
    const Participant body = participantAt(state, one);
    const auto any = [&](const auto& holds) {
        return Measure{std::ranges::any_of(
            others, [&](Inhabitant other) { return other != one && holds(other); })};
    };
    const auto reacts = [&](Mode mode) {
        const Reaction& reaction = state.reactions[one];
        return Measure{reaction.mode == mode &&
                       (objects_.empty() || std::ranges::count(others, reaction.focus) > 0)};
    };
    const auto against = [&](double size, double limit) {
        return Measure{wantsLess() ? size < limit : size > limit, size};
    };
    if (isCumulative(expectation_.predicate)) {
        return {doers_.contains(state.roster[one].originalId())};
    }
    if (isAboutStreetLife(expectation_.predicate)) {
        return {streetExpectationHolds(expectation_, state, one, others)};
    }
    switch (expectation_.predicate) {
    case Near:
        return nearness(state, one, others);
    case Flees:
        return reacts(Mode::Scared);
    case Drawn:
        return reacts(Mode::Attracted);
    case Calm:
        return reacts(Mode::Calm);
    case Performs:
        return {state.kinematics[one].action == Action::Perform};
    case Sees:
        return any(
            [&](Inhabitant other) { return static_cast<bool>(testSight(state, one, other)); });
    case Hears:
        return any([&](Inhabitant other) { return heardIntensity(state, one, other) > 0; });
    case Bumps:
        return any([&](Inhabitant other) { return bump(events, one, other); });
    case FeelsAbove:
    case FeelsBelow:
        return others.empty() || state.isVisitor(one)
                   ? Measure()
                   : against(appraise(state, one, others.front()).feeling, expectation_.amount);
    case Stands:
        return against(glm::length(body.velocity), standingSpeed);
    case Faster:
        return against(glm::length(body.velocity), expectation_.amount);
    case Higher:
        break;
    default:
        return {mindExpectationHolds(expectation_, state, one)};
    }
    return against(body.position.y, expectation_.amount);
}

void ScenarioEvaluator::watch(const State& state, std::span<const Event> events) {
    if (decided_ || (expectation_.until && state.tick > ticksIn(*expectation_.until))) {
        return;
    }
    const bool inRange = state.tick >= ticksIn(expectation_.from);
    std::vector<Inhabitant> subjects;
    if (inRange && expectation_.predicate == IsHeldBack) { // Any of its slots stands for a source.
        subjects = {subjects_.pools.front().first};
    } else if (inRange) {
        subjects = subjects_.find(
            state, isCumulative(expectation_.predicate) ? events : std::span<const Event>());
    }
    if (statistic_) {
        statistic_->watch(state, subjects);
        nearest_.tick = state.tick;
        return;
    }
    counter_.observe(state);
    if (inRange) {
        noteDoers(state, events, subjects);
        judge(state, events, subjects);
        noteDepartures(state, subjects);
    }
}

void ScenarioEvaluator::noteDepartures(const State& state, std::span<const Inhabitant> subjects) {
    for (const Inhabitant one : subjects) {
        if (isCumulative(expectation_.predicate) && !state.isPresent(one)) {
            ++departed_;
            departedDoers_ += doers_.erase(state.roster[one].originalId());
        }
    }
}

void ScenarioEvaluator::noteDoers(const State& state, std::span<const Event> events,
                                  std::span<const Inhabitant> subjects) {
    for (const Inhabitant one : subjects) {
        if (isCumulative(expectation_.predicate) && isAboutStreetLife(expectation_.predicate) &&
            streetExpectationHolds(expectation_, state, one, {})) {
            doers_.insert(state.roster[one].originalId());
        }
    }
    for (const std::string& walker : counter_.crossersAt(state.tick)) {
        doers_.insert(walker);
    }
    for (const Event& event : events) {
        if (event.kind == Event::Kind::Stuck && expectation_.predicate == GetsStuck) {
            doers_.insert(state.roster[event.subject].originalId());
        }
    }
}

void ScenarioEvaluator::judge(const State& state, std::span<const Event> events,
                              std::span<const Inhabitant> subjects) {
    const std::vector<Inhabitant> others = objects_.find(state);
    if (subjects.empty() || (others.empty() && !objects_.empty())) {
        return;
    }
    watched_ = true;

    // Reports the subject that does best, or for "always" the worst.
    const double sign = wantsLess() == (expectation_.quantifier == Quantifier::Always) ? 1 : -1;
    std::size_t doers = departedDoers_;
    const std::size_t total = subjects.size() + departed_;
    std::optional<std::tuple<bool, double, Inhabitant>> foremost;
    std::string size;
    for (const Inhabitant one : subjects) {
        const Measure found = measure(state, events, one, others);
        doers += found.done ? 1 : 0;
        if (const std::tuple rank(found.done != (expectation_.quantifier == Quantifier::Always),
                                  sign * found.size.value_or(0), one);
            rank > foremost) {
            foremost = rank;
            size = found.size ? formatAmount(*found.size) : "";
        }
    }
    const auto [telling, score, shownOne] = foremost.value();
    const std::string& id = expectation_.predicate == IsHeldBack
                                ? expectation_.subject
                                : participantAt(state, shownOne).id;
    const bool holds = doers >= expectation_.minCount.value_or(
                                    expectation_.quantifier == Quantifier::Never ? 1 : total);
    const auto verdict = [&](std::string failure) {
        return Verdict{expectation_.text, expectation_.mark, std::move(failure), state.tick, id};
    };
    const auto tally = [&] {
        return expectation_.minCount != 1U
                   ? say("{} of {} did", doers, total)
                   : (holds ? say("{} did", id) : say("{} did not", id)) + size;
    };
    if (expectation_.quantifier == Quantifier::Once
            ? holds
            : holds == (expectation_.quantifier == Quantifier::Never)) {
        decided_ = verdict(expectation_.quantifier == Quantifier::Once
                               ? ""
                               : say("{} at {:.2f} s", tally(), secondsAt(state.tick)));
    } else if (const std::pair closeness(doers, score);
               expectation_.quantifier == Quantifier::Once && closeness >= best_) {
        best_ = closeness;
        nearest_ = verdict(size.empty() && doers == 0
                               ? say("it had not happened by {:.2f} s", secondsAt(state.tick))
                               : say("at best {} at {:.2f} s", tally(), secondsAt(state.tick)));
    }
}

Verdict ScenarioEvaluator::verdict() const {
    Verdict verdict = decided_.value_or(nearest_);
    if (statistic_) {
        verdict.failure = statistic_->failure();
    } else if (!watched_) {
        verdict.failure =
            say("the inhabitants that it names were never in the world during its time range");
    }
    return verdict;
}

} // namespace populace
