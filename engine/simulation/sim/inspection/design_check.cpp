#include "sim/inspection/design_check.h"

#include "core/language.h"
#include "navigation/blockage.h"
#include "navigation/whole_path.h"
#include "sim/forces/force_reports.h"
#include "sim/perception/appraisal.h"
#include "sim/phases/roles.h"
#include "sim/setup/spawn.h"
#include "sim/state.h"
#include "sim/street/street_check.h"

#include <fmt/core.h>

#include <utility>

namespace populace {
namespace {

constexpr std::size_t maxDesignWarnings = 100;

/// Only this many are told why they have no path, since finding out is slow.
constexpr std::size_t maxDiagnoses = 20;
constexpr std::size_t maxRoutes = 2000;

Diagnostic agentWarning(const State& state, Inhabitant agent, std::string_view fault) {
    const std::string& id = state.roster[agent].id;
    return {.severity = Severity::Warning,
            .message = fmt::format("{} {}", inQuotes(id), fault),
            .entity = id};
}

Diagnostics blindFeelings(const State& state) {
    Diagnostics warnings;
    for (Inhabitant agent = 0; agent < state.residents() && warnings.size() < maxDesignWarnings;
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

void reportNoPath(DesignCheck& check, Inspection::PlannedPath& route, const State& state,
                  Navigation& navigation, const PathRequest& request) {
    const bool diagnosed = !request.body.airborne && check.warnings.size() < maxDiagnoses;
    const auto blockage =
        diagnosed ? findBlockage(navigation, state.scenery, request) : std::nullopt;
    if (!std::exchange(route.unreachable, true)) {
        route.end = route.corners.back();
        route.blockedAt = blockage ? blockage->place : route.end;
        route.blockage = blockage ? describe(*blockage) : "";
    }
    const Vec3& goal = request.goal;
    check.warnings.push_back(
        agentWarning(state, route.agent,
                     blockage ? say("has no path to ({:g}, {:g}) on its route, since {}", goal.x,
                                    goal.z, describe(*blockage))
                              : say("has no path to ({:g}, {:g}) on its route; move that point, or "
                                    "open a gap wider than its body",
                                    goal.x, goal.z)));
}

/// Each leg starts where the last one ended, as the agent's will.
void checkRoute(DesignCheck& check, const State& state, Navigation& navigation, Inhabitant agent) {
    const RoutineSettings& routineSettings = state.routines[agent];
    PathRequest request{.body = state.cylinderOf(agent),
                        .species = state.identities[agent].species};
    Inspection::PlannedPath route{agent, {request.body.position}};
    for (std::uint32_t leg = 0; leg < routineSettings.points + (routineSettings.repeat ? 1 : 0);
         ++leg) {
        request.goal = state.routePoints[routineSettings.firstPoint + leg % routineSettings.points];
        const PathResult path = findWholePath(state.scenery, navigation, request);
        std::ranges::copy(path.corners, std::back_inserter(route.corners));
        const Vec3 end = route.corners.back();
        const bool fallsShort =
            glm::length(onGround(end - request.goal)) > state.bodyLimits[agent].tolerance ||
            (!request.body.airborne && std::abs(end.y - request.goal.y) > 1);
        if (!path.reachesGoal && leg < routineSettings.points && fallsShort) {
            reportNoPath(check, route, state, navigation, request);
        }
        request.body = standingAt(state.roster[agent].body, onGround(end),
                                  request.body.airborne ? request.goal.y : end.y, *state.scenery);
    }
    if (check.routes.size() < maxRoutes) {
        check.routes.push_back(std::move(route));
    }
}

/// What is wrong with the navigation mesh of the usual body.
Diagnostics checkNavMesh(const State& state, Navigation& navigation) {
    const Scenery& scenery = *state.scenery;
    if (scenery.meshes().empty() && scenery.links().empty()) {
        return {};
    }
    const Body body;
    const NavMesh& mesh =
        navigation.prepare(state.scenery, sizeClassOf({{}, body.radius, body.stature()}));
    Diagnostics warnings = mesh.faults();
    for (const std::size_t index : mesh.looseLinks()) {
        const std::string& id = scenery.links()[index].id;
        warnings.push_back(
            {.severity = Severity::Warning,
             .message = say("{} has an end where nobody can stand; move it onto a floor, "
                            "clear of walls",
                            inQuotes(id)),
             .entity = id});
    }
    return warnings;
}

} // namespace

DesignCheck checkDesign(const State& state, Navigation& navigation) {
    DesignCheck check;
    for (Inhabitant agent = 0; agent < state.agents && check.warnings.size() < maxDesignWarnings;
         ++agent) {
        if (state.routines[agent].points > 0 && !state.isSlot(agent)) {
            checkRoute(check, state, navigation, agent);
        }
    }
    for (const auto& [agent, fault] : checkRoles(state, maxDesignWarnings)) {
        check.warnings.push_back(agentWarning(state, agent, fault));
    }
    append(check.warnings, state.scenery->warnings());
    append(check.warnings, checkNavMesh(state, navigation));
    append(check.warnings, checkStreet(state, navigation));
    append(check.warnings, checkForces(state));
    append(check.warnings, blindFeelings(state));
    append(check.warnings, state.minds.faults);
    append(check.warnings, state.animats.warnings);
    append(check.warnings, state.clips.warnings);
    return check;
}

Diagnostics designWarnings(const State& state) {
    Navigation navigation;
    return checkDesign(state, navigation).warnings;
}

} // namespace populace
