#include "sim/phases/path_following.h"

#include "sim/parallel.h"

#include <ranges>

namespace populace {
namespace {

using PathStatus = Path::Status;

/// How often an agent checks that its path is still clear, in case it was jostled behind something.
constexpr Tick checkEvery = 20;
constexpr float checkedAhead = 6;
/// It is stuck when held up this much, and then plans again at each check.
constexpr float stuckHindrance = 0.85F;
/// This near to a corner, it looks at every tick whether it can cut to the next.
constexpr float roundingCorner = 1.5F;
constexpr float atCorner = 0.2F;
/// Corners are moved out by this much where there is room, so that nobody scrapes round them.
constexpr float cornerMargin = 0.25F;

/// The pathfinding budget. Further plans wait for a later tick, which keeps every tick short.
std::size_t plansPerTick(const State& state) {
    return 64 + state.agents / 200;
}

bool isClear(const State& state, Inhabitant agent, Vec2 to) {
    return state.scenery->pathIsClear(state.cylinderOf(agent), to);
}

void passCorners(const State& state, Inhabitant agent, Path& path, bool checking) {
    const float distance = glm::distance(onGround(state.kinematics[agent].position),
                                         path.corners.at(path.remaining - 1U));
    if (distance < atCorner || (path.remaining > 1 && (checking || distance < roundingCorner) &&
                                isClear(state, agent, path.corners.at(path.remaining - 2U)))) {
        --path.remaining;
    }
    if (path.truncated && path.remaining <= 1) {
        path.status = PathStatus::Wanted;
    } else if (path.remaining == 0) {
        path.status = path.unreachable ? PathStatus::Ended : PathStatus::Straight;
    }
}

void updatePathStatus(const State& state, Inhabitant agent, Vec2 goal, Path& path) {
    const Vec2 position = onGround(state.kinematics[agent].position);
    const float drift = lengthSquared(goal - path.goal);
    if (path.status == PathStatus::Unknown ||
        drift > std::max(square(0.5F), square(0.1F) * lengthSquared(position - goal))) {
        const bool straight = isClear(state, agent, goal);
        // A goal that has moved only a little was already reported as unreachable.
        path = {.goal = goal,
                .checked = state.tick,
                .status = straight ? PathStatus::Straight : PathStatus::Wanted,
                .unreachable = path.unreachable && !straight && drift < square(2)};
        return;
    }
    const bool checking = state.tick - path.checked >= checkEvery;
    if (path.status == PathStatus::Planned) {
        passCorners(state, agent, path, checking);
    }
    if (checking && path.status != PathStatus::Wanted) {
        path.checked = state.tick;
        const Vec2 aim = path.remaining > 0 ? path.corners.at(path.remaining - 1U) : goal;
        const bool stuck = path.status == PathStatus::Planned &&
                           state.kinematics[agent].hindrance > stuckHindrance;
        if (path.status != PathStatus::Ended &&
            (stuck ||
             !isClear(state, agent, position + noLongerThan(aim - position, checkedAhead)))) {
            path.status = PathStatus::Wanted;
        }
    }
}

void widenCorners(std::vector<Vec2>& corners, BodyCylinder body, const Scenery& scenery) {
    const float altitude = body.position.y - scenery.terrain().heightAt(onGround(body.position));
    for (std::size_t i = 0; i + 1 < corners.size(); ++i) {
        const Vec2 outward = unitOr(corners[i] - onGround(body.position), Vec2(0)) +
                             unitOr(corners[i] - corners[i + 1], Vec2(0));
        const Vec2 wider = corners[i] + unitOr(outward, Vec2(0)) * cornerMargin;
        const auto at = [&](Vec2 point) {
            return BodyCylinder{atHeight(point, scenery.terrain().heightAt(point) + altitude),
                                body.radius, body.stature};
        };
        if (scenery.isFree(at(wider)) && scenery.pathIsClear(body, wider) &&
            scenery.pathIsClear(at(wider), corners[i + 1])) {
            corners[i] = wider;
        }
        body = at(corners[i]);
    }
}

void planPath(const State& state, const Navigation& navigation, Inhabitant agent, Path& path) {
    PathResult found =
        navigation.findPath(state.cylinderOf(agent), path.goal, path.corners.size() + 1);
    path.truncated = found.truncated || found.corners.size() > path.corners.size();
    widenCorners(found.corners, state.cylinderOf(agent), *state.scenery);
    path.remaining = static_cast<std::uint8_t>(std::min(found.corners.size(), path.corners.size()));
    std::reverse_copy(found.corners.begin(), found.corners.begin() + path.remaining,
                      path.corners.begin());
    path.unreachable = !found.reachesGoal;
    path.status = path.remaining > 0 ? PathStatus::Planned : PathStatus::Ended;
    path.checked = state.tick;
}

/// The agents to plan for in this tick: those who have waited longest, then by index.
std::vector<Inhabitant> nextToPlan(const State& state, std::vector<Inhabitant> waiting) {
    if (waiting.size() > plansPerTick(state)) {
        const auto last = waiting.begin() + static_cast<std::ptrdiff_t>(plansPerTick(state));
        std::ranges::partial_sort(waiting, last, {}, [&](Inhabitant agent) {
            return std::pair(state.paths[agent].checked, agent);
        });
        waiting.erase(last, waiting.end());
    }
    return waiting;
}

void steerAlong(const State& state, Inhabitant agent, Intent& intent) {
    const Path& path = state.paths[agent];
    if (path.status == PathStatus::Ended) {
        intent.velocity = {};
    } else if (path.remaining > 0) {
        const Vec2 offset =
            path.corners.at(path.remaining - 1U) - onGround(state.kinematics[agent].position);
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
    if (state.scenery->isOpenGround()) {
        return;
    }
    state.paths.resize(state.agents);
    std::vector<std::uint8_t> wants(state.agents);
    parallelFor(state.agents, [&](Inhabitant agent) {
        Path& path = state.paths[agent];
        if (intents[agent].seeks) {
            updatePathStatus(state, agent, intents[agent].goal, path);
        } else {
            path = {};
        }
        if (path.status == PathStatus::Wanted) {
            wants[agent] = 1;
        } else {
            steerAlong(state, agent, intents[agent]);
        }
    });
    std::vector<Inhabitant> waiting;
    std::ranges::copy_if(std::views::iota(0U, state.agents), std::back_inserter(waiting),
                         [&](Inhabitant agent) { return wants[agent] != 0; });

    const std::vector<Inhabitant> planners = nextToPlan(state, waiting);
    std::vector<bool> knewAlready;
    for (const Inhabitant agent : planners) {
        navigation.prepare(state.scenery, state.cylinderOf(agent));
        knewAlready.push_back(state.paths[agent].unreachable);
    }
    parallelFor(
        static_cast<std::uint32_t>(planners.size()),
        [&](std::uint32_t i) {
            planPath(state, navigation, planners[i], state.paths[planners[i]]);
        },
        4);
    for (std::size_t i = 0; i < planners.size(); ++i) {
        if (const Path& path = state.paths[planners[i]]; path.unreachable && !knewAlready[i]) {
            events.push_back({.kind = Event::Kind::NoPath,
                              .tick = state.tick + 1,
                              .subject = planners[i],
                              .place = path.goal});
        }
    }

    for (const Inhabitant agent : waiting) {
        steerAlong(state, agent, intents[agent]);
    }
}

} // namespace populace
