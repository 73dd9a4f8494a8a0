#include "sim/review.h"

#include "core/language.h"
#include "sim/appraisal.h"
#include "sim/cast.h"
#include "sim/forces/telling.h"
#include "sim/phases/roles.h"
#include "spatial/navigation.h"

#include <fmt/core.h>

namespace populace {
namespace {

constexpr std::size_t mostListed = 100;

constexpr std::size_t mostRoutes = 2000;

Diagnostic faultOf(const State& state, Inhabitant agent, std::string_view fault) {
    const std::string& id = state.roster[agent].id;
    return {.severity = Severity::Warning,
            .message = fmt::format("{} {}", inQuotes(id), fault),
            .entity = id};
}

Diagnostics blindFeelings(const State& state) {
    Diagnostics warnings;
    for (Inhabitant agent = 0; agent < state.agents && warnings.size() < mostListed; ++agent) {
        const auto stirs = [](const Rule& rule) { return bandOf(rule.value) != Band::Indifferent; };
        if (state.senses[agent].sight == 0 &&
            std::ranges::any_of(state.temperOf(agent).rules, stirs)) {
            warnings.push_back(faultOf(
                state, agent,
                say("is blind, and every feeling starts by sight; give its vision a distance")));
        }
    }
    return warnings;
}

Course courseOf(const State& state, Navigation& navigation, const Upright& body, Vec2 goal) {
    if (state.scenery->wayIsClear(body, goal)) {
        return {{goal}, true};
    }
    navigation.prepare(state.scenery, body);
    return navigation.find(body, goal);
}

/// Each leg starts where the last one ended, as the agent's will.
void reviewRoute(Review& review, const State& state, Navigation& navigation, Inhabitant agent) {
    const Habit& habit = state.habits[agent];
    Upright body = state.uprightOf(agent);
    Survey::Course route{agent, {onGround(body.position)}};
    for (std::uint32_t leg = 0; leg < habit.points + (habit.repeat ? 1 : 0); ++leg) {
        const Vec3& point = state.routePoints[habit.firstPoint + leg % habit.points];
        const Course course = courseOf(state, navigation, body, onGround(point));
        std::ranges::copy(course.corners, std::back_inserter(route.corners));
        const Vec2 end = route.corners.back();
        if (!course.arrives && leg < habit.points &&
            glm::distance(end, onGround(point)) > state.physiques[agent].tolerance) {
            route.cutOff = true;
            review.faults.push_back(
                faultOf(state, agent,
                        say("has no way to ({:g}, {:g}) on its route; move that point, or "
                            "open a gap wider than its body",
                            point.x, point.z)));
        }
        body = standingAt(state.roster[agent].body, end, point.y, *state.scenery);
    }
    if (review.routes.size() < mostRoutes) {
        review.routes.push_back(std::move(route));
    }
}

} // namespace

Review reviewOf(const State& state, Navigation& navigation) {
    Review review;
    for (Inhabitant agent = 0; agent < state.agents && review.faults.size() < mostListed; ++agent) {
        if (state.habits[agent].points > 0) {
            reviewRoute(review, state, navigation, agent);
        }
    }
    for (const auto& [agent, fault] : reviewRoles(state, mostListed)) {
        review.faults.push_back(faultOf(state, agent, fault));
    }
    append(review.faults, reviewForces(state));
    append(review.faults, blindFeelings(state));
    append(review.faults, state.minds.faults);
    return review;
}

Diagnostics designFaults(const State& state) {
    Navigation navigation;
    return reviewOf(state, navigation).faults;
}

} // namespace populace
