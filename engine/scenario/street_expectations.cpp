#include "scenario/street_expectations.h"

#include "core/language.h"
#include "core/text.h"
#include "sim/phases/adaptation.h"
#include "sim/street/companions.h"
#include "sim/street/errands.h"
#include "sim/street/street_reports.h"

namespace populace {
namespace {

std::string unlessAmong(const std::string& name, const auto& entities, const std::string& fault) {
    std::vector<std::string> ids;
    ids.reserve(entities.size());
    for (const auto& entity : entities) {
        ids.push_back(entity.id);
    }
    return std::ranges::count(ids, name) > 0 ? "" : fault + didYouMean(closestMatch(name, ids));
}

/// How its errand to this activity ended, if that was in the last tick.
std::optional<ActivityOutcome> outcomeJustNow(const State& state, Inhabitant one,
                                              const std::string& activity) {
    if (one >= state.street.errands.size()) {
        return std::nullopt;
    }
    const Errand& errand = state.street.errands[one];
    const bool ended = errand.activity == noActivity && errand.since + 1 == state.tick &&
                       errand.lastActivity == state.street.findActivity(activity);
    return ended ? std::optional(errand.lastOutcome) : std::nullopt;
}

bool leftThrough(const State& state, Inhabitant one, const std::string& sink) {
    if (!state.isSlot(one) || state.isPresent(one)) {
        return false;
    }
    const Trip& trip = state.tripOf(one);
    return sink.empty() || (!state.street.streams[trip.stream].isWalkway() &&
                            state.street.sinks[static_cast<std::size_t>(trip.sink)].id == sink);
}

bool hasHeardOf(const State& state, Inhabitant agent, Inhabitant visitor) {
    const Recollection* known = findRecollection(state, agent, visitor);
    return known != nullptr && std::ranges::any_of(known->changes, [](const FeelingChange& it) {
               return !it.toldBy.empty();
           });
}

} // namespace

bool isAboutStreetLife(Expectation::Predicate predicate) {
    return predicate >= Expectation::Predicate::Arrives;
}

bool isAboutStreetPlace(Expectation::Predicate predicate) {
    return isAboutStreetLife(predicate) && predicate != Expectation::Predicate::HearsOf;
}

std::string validateStreetExpectation(const Expectation& expectation, const State& state) {
    const std::string& object = expectation.object;
    if (expectation.predicate == Expectation::Predicate::IsHeldBack) {
        return unlessAmong(
            expectation.subject, state.street.streams,
            say("the world has no source or walkway called {}", inQuotes(expectation.subject)));
    }
    if (object.empty() || !isAboutStreetPlace(expectation.predicate)) {
        return "";
    }
    return expectation.predicate == Expectation::Predicate::Leaves
               ? unlessAmong(object, state.street.sinks,
                             say("the world has no sink called {}", inQuotes(object)))
               : unlessAmong(object, state.street.activities,
                             say("the world has no activity called {}", inQuotes(object)));
}

bool streetExpectationHolds(const Expectation& expectation, const State& state, Inhabitant one,
                            std::span<const Inhabitant> others) {
    using enum Expectation::Predicate;
    const auto isAt = [&](ActivityStage stage) {
        return activityIdOf(state, one) == expectation.object &&
               state.street.errands[one].stage == stage;
    };
    switch (expectation.predicate) {
    case Arrives:
        return state.isSlot(one) && state.isPresent(one) &&
               state.tripOf(one).changed + 1 == state.tick;
    case Leaves:
        return leftThrough(state, one, expectation.object);
    case IsHeldBack:
        return state.street.progress[state.tripOf(one).stream].heldFor >= ticksPerSecond;
    case HasCompany:
        return leaderOfGroup(state, one) != nobody;
    case WaitsAt:
        return isAt(ActivityStage::Wait);
    case Uses:
        return isAt(ActivityStage::Use);
    case Finishes:
        return outcomeJustNow(state, one, expectation.object) == ActivityOutcome::Done;
    case GivesUp:
        return outcomeJustNow(state, one, expectation.object) > ActivityOutcome::Done;
    case Talks:
        return isTalking(state, one);
    case Lands:
        return state.landingStageOf(one) == Landing::Stage::Landed;
    default:
        return std::ranges::any_of(others,
                                   [&](Inhabitant other) { return hasHeardOf(state, one, other); });
    }
}

} // namespace populace
