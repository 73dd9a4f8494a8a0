#include "sim/review.h"

#include "sim/appraisal.h"
#include "spatial/navigation.h"

#include <fmt/core.h>

namespace populace {
namespace {

constexpr std::size_t mostListed = 100;

Diagnostics blindFeelings(const State& state) {
    Diagnostics warnings;
    for (Inhabitant agent = 0; agent < state.agents && warnings.size() < mostListed; ++agent) {
        const std::string& id = state.roster[agent].id;
        const auto stirs = [](const Rule& rule) { return bandOf(rule.value) != Band::Indifferent; };
        if (state.senses[agent].sight == 0 &&
            std::ranges::any_of(state.temperOf(agent).rules, stirs)) {
            warnings.push_back(
                {.severity = Severity::Warning,
                 .message = fmt::format(
                     "{} is blind, and every feeling starts by sight; give its vision a distance",
                     inQuotes(id)),
                 .entity = id});
        }
    }
    return warnings;
}

Diagnostics unreachableGoals(const State& state) {
    Diagnostics warnings;
    Navigation navigation;
    const auto canReach = [&](const Upright& body, Vec2 goal, float tolerance) {
        if (state.scenery->wayIsClear(body, goal)) {
            return true;
        }
        navigation.prepare(state.scenery, body);
        const Course course = navigation.find(body, goal);
        return course.arrives ||
               (!course.corners.empty() && glm::distance(course.corners.back(), goal) <= tolerance);
    };
    for (Inhabitant agent = 0; agent < state.agents && warnings.size() < mostListed; ++agent) {
        const Habit& habit = state.habits[agent];
        const std::string& id = state.roster[agent].id;
        for (const Vec3& point :
             std::span(state.routePoints).subspan(habit.firstPoint, habit.points)) {
            if (!canReach(state.uprightOf(agent), onGround(point),
                          state.physiques[agent].tolerance)) {
                warnings.push_back(
                    {.severity = Severity::Warning,
                     .message = fmt::format(
                         "{} has no way to ({:g}, {:g}) on its route; move that point, or open a "
                         "gap wider than its body",
                         inQuotes(id), point.x, point.z),
                     .entity = id});
            }
        }
    }
    return warnings;
}

} // namespace

Diagnostics designFaults(const State& state) {
    Diagnostics warnings = unreachableGoals(state);
    append(warnings, blindFeelings(state));
    return warnings;
}

} // namespace populace
