#include "sim/phases/path_following.h"

#include "sim/agent_loops.h"
#include "sim/phases/links.h"
#include "sim/phases/path_planning.h"
#include "sim/traffic/bypasses.h"

namespace populace {
namespace {

using PathStatus = Path::Status;

/// How often an agent checks that its path is still clear, in case it was jostled behind something.
constexpr Tick checkEvery = 20;
constexpr float checkedAhead = 6;
/// It is stuck when held up this much, and then plans again at each check.
constexpr float stuckHindrance = 0.85F;
/// This near to a corner, it looks every few ticks whether it can cut to the next.
constexpr float roundingCorner = 1.5F;
constexpr Tick cutEvery = 3;
constexpr float atCorner = 0.2F;

const CostTable& costsOf(const State& state, Inhabitant agent) {
    return costsFor(*state.scenery, state.cylinderOf(agent), state.identities[agent].species);
}

/// Whether the straight line is clear, and no other way could be cheaper.
bool goesStraight(const State& state, Inhabitant agent, const Vec3& goal) {
    const BodyCylinder body = state.cylinderOf(agent);
    const CostTable& costs = costsOf(state, agent);
    return (costs.uniform ||
            state.scenery->costAlong(body.position, goal, costs) <=
                1.05F * costs.cheapest * glm::length(onGround(goal - body.position)) + 0.5F) &&
           state.scenery->leadsStraightTo(body, goal, Leeway::Full);
}

bool isClearAhead(const State& state, Inhabitant agent, const Vec3& aim) {
    const BodyCylinder body = state.cylinderOf(agent);
    const Vec2 offset = onGround(aim - body.position);
    return lengthSquared(offset) <= square(checkedAhead)
               ? state.scenery->leadsStraightTo(body, aim, Leeway::Grazing)
               : state.scenery->pathIsClear(body, onGround(body.position) +
                                                      noLongerThan(offset, checkedAhead));
}

/// One who gives corners a wide berth cuts them as a wider body would, unless it is near or held
/// up.
bool cutsCorner(const State& state, Inhabitant agent, const StandingBodies& bodies,
                float distance) {
    const Path& path = state.paths[agent];
    const Traffic& traffic = state.traffic[agent];
    PathRequest request = pathRequestOf(state, agent, bodies);
    if (distance > 1 && traffic.ticket == Traffic::noTicket &&
        state.kinematics[agent].hindrance < 0.2F) {
        request.body.radius += request.berth;
    }
    return canCutCorner(*state.scenery, request, path.corners.at(path.remaining - 1U),
                        path.corners.at(path.remaining - 2U));
}

void passCorners(const State& state, Inhabitant agent, const StandingBodies& bodies, Path& path,
                 bool checking) {
    const BodyCylinder body = state.cylinderOf(agent);
    const Vec3& corner = path.corners.at(path.remaining - 1U);
    const bool onItsFloor = body.airborne || std::abs(corner.y - body.position.y) < 1;
    const float distance =
        onItsFloor ? glm::length(onGround(corner - body.position)) : checkedAhead;
    if (path.remaining == 1 && path.link != noLink) {
        path.status =
            distance < waitingDistanceOf(state, path.link) ? PathStatus::AtLink : path.status;
        return;
    }
    const bool looks =
        checking || (distance < roundingCorner && (state.tick - path.checked) % cutEvery == 0);
    if (distance < atCorner ||
        (path.remaining > 1 && looks && cutsCorner(state, agent, bodies, distance))) {
        --path.remaining;
    }
    const bool runsOut =
        path.remaining == 0 ||
        (path.remaining == 1 &&
         lengthSquared(onGround(path.corners[0] - body.position)) < square(checkedAhead));
    if (path.truncated && runsOut) {
        path.status = PathStatus::Wanted;
    } else if (path.remaining == 0) {
        path.status = path.unreachable ? PathStatus::Ended : PathStatus::Straight;
    }
}

void updatePathStatus(const State& state, Inhabitant agent, const StandingBodies& bodies,
                      const Vec3& goal, Path& path) {
    const float drift = lengthSquared(goal - path.goal);
    if (path.status == PathStatus::Unknown ||
        drift > std::max(square(0.5F),
                         square(0.1F) * lengthSquared(state.kinematics[agent].position - goal))) {
        const bool straight = goesStraight(state, agent, goal) &&
                              (state.traffic[agent].bypass != Traffic::Bypass::Taken ||
                               bodies.tollAlong(state.cylinderOf(agent), goal) == 0);
        // A goal that has moved only a little was already reported as unreachable.
        path = {.goal = goal,
                .checked = state.tick,
                .status = straight ? PathStatus::Straight : PathStatus::Wanted,
                .unreachable = path.unreachable && !straight && drift < square(2)};
        return;
    }
    const bool checking = state.tick - path.checked >= checkEvery;
    if (path.status == PathStatus::Planned) {
        passCorners(state, agent, bodies, path, checking);
    }
    if (checking && path.status != PathStatus::Wanted) {
        path.checked = state.tick;
        const Vec3 aim = path.remaining > 0 ? path.corners.at(path.remaining - 1U) : goal;
        const bool stuck = path.status == PathStatus::Planned &&
                           state.kinematics[agent].hindrance > stuckHindrance;
        if (path.status != PathStatus::Ended && (stuck || !isClearAhead(state, agent, aim))) {
            path.status = PathStatus::Wanted;
        }
    }
}

void steerAlong(const State& state, Inhabitant agent, Intent& intent) {
    const Path& path = state.paths[agent];
    if (path.status == PathStatus::Ended) {
        intent.velocity = {};
    } else if (path.status == PathStatus::AtLink) {
        waitAtLink(state, agent, path.link, intent);
    } else if (path.remaining > 0) {
        const Vec2 offset =
            onGround(path.corners.at(path.remaining - 1U) - state.kinematics[agent].position);
        float speed = glm::length(onGround(intent.velocity));
        if (path.remaining == 1 && path.unreachable) {
            speed = std::min(speed, brakingSpeed(state.bodyLimits[agent], glm::length(offset)));
        }
        intent.velocity = atHeight(unitOr(offset, Vec2(0)) * speed, intent.velocity.y);
        intent.face = {};
    }
}

} // namespace

void followPaths(State& state, Navigation& navigation, Intents& intents,
                 std::vector<Event>& events) {
    updatePlannedScenery(state, navigation);
    // On open ground, only those who go round standing bodies need a path.
    const bool open = state.scenery->isOpenGround();
    if (open && state.paths.empty()) {
        return;
    }
    const auto bypasses = [](const Traffic& it) { return it.bypass != Traffic::Bypass::None; };
    const bool anyBypasses = std::ranges::any_of(state.traffic, bypasses);
    if (open && !anyBypasses) {
        state.paths.clear();
        return;
    }
    // Finding the standing bodies takes a pass over everyone, so it is not done in every tick.
    const bool knowsBodies = anyBypasses && state.tick % cutEvery == 0;
    const StandingBodies bodies = knowsBodies ? standingBodiesOf(state, intents) : StandingBodies();
    state.paths.resize(state.agents);
    const std::vector<Inhabitant> waiting = selectAgents(state, [&](Inhabitant agent) {
        Path& path = state.paths[agent];
        const bool decides = knowsBodies || state.traffic[agent].bypass != Traffic::Bypass::Taken;
        if (!intents[agent].seeks || (open && !bypasses(state.traffic[agent]))) {
            path = {};
        } else if (decides) {
            updatePathStatus(state, agent, bodies, intents[agent].goal, path);
        }
        const bool waits = decides && path.status == PathStatus::Wanted;
        if (!waits) {
            steerAlong(state, agent, intents[agent]);
        }
        return waits;
    });
    planPaths(state, navigation, bodies, waiting, events);
    for (const Inhabitant agent : waiting) {
        steerAlong(state, agent, intents[agent]);
    }
}

} // namespace populace
