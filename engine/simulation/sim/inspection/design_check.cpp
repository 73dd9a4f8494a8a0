#include "sim/inspection/design_check.h"

#include "core/language.h"
#include "sim/forces/force_reports.h"
#include "sim/perception/appraisal.h"
#include "sim/phases/roles.h"
#include "sim/setup/spawn.h"
#include "sim/state.h"
#include "spatial/navigation.h"

#include <fmt/core.h>

namespace populace {
namespace {

constexpr std::size_t maxDesignWarnings = 100;

constexpr std::size_t maxRoutes = 2000;

Diagnostic agentWarning(const State& state, Inhabitant agent, std::string_view fault) {
    const std::string& id = state.roster[agent].id;
    return {.severity = Severity::Warning,
            .message = fmt::format("{} {}", inQuotes(id), fault),
            .entity = id};
}

Diagnostics blindFeelings(const State& state) {
    Diagnostics warnings;
    for (Inhabitant agent = 0; agent < state.agents && warnings.size() < maxDesignWarnings;
         ++agent) {
        const auto stirs = [](const FeelingRule& rule) {
            return bandOf(rule.value) != FeelingBand::Indifferent;
        };
        if (state.senses[agent].sight == 0 &&
            std::ranges::any_of(state.socialProfileOf(agent).rules, stirs)) {
            warnings.push_back(agentWarning(
                state, agent,
                say("is blind, and every feeling starts by sight; give its vision a distance")));
        }
    }
    return warnings;
}

PathResult findRoutePath(const State& state, Navigation& navigation, const BodyCylinder& body,
                         Vec2 goal) {
    if (state.scenery->pathIsClear(body, goal)) {
        return {{goal}, true};
    }
    navigation.prepare(state.scenery, body);
    return navigation.findPath(body, goal);
}

/// Each leg starts where the last one ended, as the agent's will.
void checkRoute(DesignCheck& check, const State& state, Navigation& navigation, Inhabitant agent) {
    const RoutineSettings& routineSettings = state.routines[agent];
    BodyCylinder body = state.cylinderOf(agent);
    Inspection::PlannedPath route{agent, {onGround(body.position)}};
    for (std::uint32_t leg = 0; leg < routineSettings.points + (routineSettings.repeat ? 1 : 0);
         ++leg) {
        const Vec3& point =
            state.routePoints[routineSettings.firstPoint + leg % routineSettings.points];
        const PathResult path = findRoutePath(state, navigation, body, onGround(point));
        std::ranges::copy(path.corners, std::back_inserter(route.corners));
        const Vec2 end = route.corners.back();
        if (!path.reachesGoal && leg < routineSettings.points &&
            glm::distance(end, onGround(point)) > state.bodyLimits[agent].tolerance) {
            route.unreachable = true;
            check.warnings.push_back(
                agentWarning(state, agent,
                             say("has no path to ({:g}, {:g}) on its route; move that point, or "
                                 "open a gap wider than its body",
                                 point.x, point.z)));
        }
        body = standingAt(state.roster[agent].body, end, point.y, *state.scenery);
    }
    if (check.routes.size() < maxRoutes) {
        check.routes.push_back(std::move(route));
    }
}

} // namespace

DesignCheck checkDesign(const State& state, Navigation& navigation) {
    DesignCheck check;
    for (Inhabitant agent = 0; agent < state.agents && check.warnings.size() < maxDesignWarnings;
         ++agent) {
        if (state.routines[agent].points > 0) {
            checkRoute(check, state, navigation, agent);
        }
    }
    for (const auto& [agent, fault] : checkRoles(state, maxDesignWarnings)) {
        check.warnings.push_back(agentWarning(state, agent, fault));
    }
    append(check.warnings, checkForces(state));
    append(check.warnings, blindFeelings(state));
    append(check.warnings, state.minds.faults);
    return check;
}

Diagnostics designWarnings(const State& state) {
    Navigation navigation;
    return checkDesign(state, navigation).warnings;
}

} // namespace populace
