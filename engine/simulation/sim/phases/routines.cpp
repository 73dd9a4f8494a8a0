#include "sim/phases/routines.h"

#include "sim/phases/reactions.h"

#include "navigation/navigation.h"
#include "sim/agent_loops.h"
#include "sim/perception/senses.h"
#include "sim/phases/landing.h"
#include "sim/phases/performers.h"
#include "sim/setup/spawn.h"
#include "sim/street/trips.h"
#include "sim/traffic/traffic.h"

namespace populace {
namespace {

/// An agent that holds a position is content this near to it.
constexpr float holdTolerance = 0.1F;
/// Its body follows when its head is turned further than this.
constexpr float comfortableGaze = radians(30);

[[gnu::always_inline]] inline bool hasArrived(const State& state, Inhabitant agent,
                                              const Vec3& goal) {
    return lengthSquared(offsetTo(state, agent, goal)) <= square(state.bodyLimits[agent].tolerance);
}

bool reachedEndOfPath(const State& state, Inhabitant agent, const Vec3& goal) {
    return agent < state.paths.size() && state.paths[agent].status == Path::Status::Ended &&
           state.paths[agent].goal == goal;
}

Intent holdPosition(const State& state, Inhabitant agent, const Vec3& place) {
    const RoutineSettings& routineSettings = state.routines[agent];
    Intent intent = seek(state, agent, place, routineSettings.speed, holdTolerance);
    if (glm::length(offsetTo(state, agent, place)) < 0.5F) {
        intent.face = direction(routineSettings.homeHeading);
    }
    return intent;
}

/// It goes to its mark first, and again if it finds itself far from that.
Intent perform(const State& state, Inhabitant agent) {
    const std::optional<Vec3> moving = performersMark(state, agent);
    const Vec3 mark = moving.value_or(state.routines[agent].home);
    const bool follows = moving && state.kinematics[agent].action == Action::Perform;
    const float tolerance =
        std::max(state.bodyLimits[agent].tolerance, follows ? maxPathError : 2 * holdTolerance);
    if (!state.clips.rootMotionSpeeds.contains(state.roster[agent].clip) &&
        glm::length(offsetTo(state, agent, mark)) > tolerance &&
        !reachedEndOfPath(state, agent, mark)) {
        return holdPosition(state, agent, mark);
    }
    return performIntent(state, agent, direction(state.routines[agent].homeHeading), true);
}

Intent walkRoute(State& state, Inhabitant agent) {
    const RoutineSettings& routineSettings = state.routines[agent];
    RoutineProgress& progress = state.routineProgress[agent];
    const auto goal = [&] { return state.routePoints[routineSettings.firstPoint + progress.leg]; };
    const auto isLast = [&] {
        return !routineSettings.repeat && progress.leg + 1 == routineSettings.points;
    };
    if (state.tick < progress.until) {
        return {};
    }
    if (!isLast() && (hasArrived(state, agent, goal()) || hasGatheredAt(state, agent, goal()))) {
        progress.leg = (progress.leg + 1) % routineSettings.points;
    } else if (!isLast() && reachedEndOfPath(state, agent, goal())) {
        progress.leg = (progress.leg + 1) % routineSettings.points;
        progress.until = state.tick + 2 * ticksPerSecond;
        return {};
    }
    // It aims to stop well inside the tolerance, so that it gets there briskly.
    const float tolerance = state.bodyLimits[agent].tolerance;
    if (isLast() && hasArrived(state, agent, goal())) {
        return {.goal = goal(), .arrived = true, .manoeuvres = true};
    }
    return seek(state, agent, goal(), routineSettings.speed,
                isLast() ? std::max(tolerance - 0.3F, 0.F) : 0);
}

/// Picks a wander goal with a clear line to it, within range, and ahead of the agent if possible.
/// It keeps to the areas that the agent prefers.
Vec3 chooseStroll(const State& state, Inhabitant agent, Random random) {
    constexpr std::uint64_t attempts = 8;
    const RoutineSettings& routineSettings = state.routines[agent];
    const Body& kind = state.roster[agent].body;
    const BodyCylinder body = state.cylinderOf(agent);
    const Scenery& scenery = *state.scenery;
    const CostTable& costs = costsFor(scenery, body, state.identities[agent].species);
    std::pair cheapest(std::numeric_limits<float>::max(), routineSettings.home);
    const float longest = std::min(10.F, 1.2F * routineSettings.range);
    for (std::uint64_t attempt = 0; attempt < attempts; ++attempt) {
        const Random draw = random[attempt];
        const float spread = std::min(pi, 1 + 0.5F * static_cast<float>(attempt));
        const float length =
            draw[0].between(0.4F, 1) * longest / (1 + 0.3F * static_cast<float>(attempt));
        const Vec2 goal =
            onGround(body.position) +
            direction(state.kinematics[agent].heading + draw[1].between(-spread, spread)) * length;
        const auto floor =
            glm::distance(goal, onGround(routineSettings.home)) <= routineSettings.range
                ? scenery.heightAfter(body, goal)
                : std::nullopt;
        if (!floor) {
            continue;
        }
        const Vec3 end =
            body.airborne
                ? standingAt(kind, goal, draw[2].between(kind.lowest, kind.highest), scenery)
                      .position
                : atHeight(goal, *floor);
        const float cost =
            costs.uniform ? 0
                          : scenery.costAlong(body.position, end, costs) / std::max(length, tiny);
        if (cost <= 1.05F * costs.cheapest) {
            return end;
        }
        cheapest =
            std::min(cheapest, {cost, end}, [](auto& a, auto& b) { return a.first < b.first; });
    }
    return cheapest.second;
}

Intent wander(State& state, Inhabitant agent) {
    const RoutineSettings& routineSettings = state.routines[agent];
    RoutineProgress& progress = state.routineProgress[agent];
    const auto strolls = [&] { return progress.leg % 2 == 1; };
    const auto random = [&] { return state.randomOf(agent)["wander"][progress.leg]; };
    if (strolls() && (state.tick >= progress.until || hasArrived(state, agent, progress.goal))) {
        ++progress.leg;
        const bool rests =
            state.identities[agent].travel == Locomotion::Walk && state.tick < progress.until;
        progress.until =
            state.tick + (rests ? ticksIn(random().between(0, 2 * routineSettings.pause)) : 0);
    }
    if (!strolls() && state.tick >= progress.until) {
        ++progress.leg;
        progress.goal = chooseStroll(state, agent, random());
        const float seconds = glm::length(offsetTo(state, agent, progress.goal)) /
                              std::max(routineSettings.speed, standingSpeed);
        progress.until = state.tick + ticksIn(1.2F * seconds + 1.5F);
    }
    return strolls() ? seek(state, agent, progress.goal, routineSettings.speed, 0) : Intent{};
}

/// One that stands turns its head to a loud sound, and its body after it.
void turnToSound(const State& state, Inhabitant agent, Intent& intent) {
    const RoutineProgress& progress = state.routineProgress[agent];
    if (state.tick < progress.listensUntil && !intent.rooted &&
        lengthSquared(intent.velocity) < square(standingSpeed)) {
        const bool far = std::abs(turnBetween(direction(state.kinematics[agent].heading),
                                              progress.sound)) > comfortableGaze;
        intent.lookDirection = progress.sound;
        intent.face = far ? progress.sound : Vec2(0);
    }
}

Intent routineOf(State& state, Inhabitant agent) {
    if (isOnTrip(state, agent)) {
        return followTrip(state, agent);
    }
    switch (state.routines[agent].kind) {
    case RoutineKind::Wander:
        if (state.routines[agent].landsFor > 0 && updateLanding(state, agent)) {
            return landingIntent(state, agent);
        }
        return wander(state, agent);
    case RoutineKind::Route:
        return walkRoute(state, agent);
    case RoutineKind::Perform:
        return perform(state, agent);
    case RoutineKind::Stand:
        break;
    }
    return holdPosition(state, agent, state.routines[agent].home);
}

} // namespace

Intent performIntent(const State& state, Inhabitant agent, Vec2 face, bool rooted) {
    const auto pace = state.clips.rootMotionSpeeds.find(state.roster[agent].clip);
    if (pace == state.clips.rootMotionSpeeds.end()) {
        return {.face = face, .action = Action::Perform, .rooted = rooted};
    }
    const BodyLimits& bodyLimits = state.bodyLimits[agent];
    const float speed =
        std::min(pace->second * bodyLimits.stature / Body().height, bodyLimits.maxSpeed);
    return {
        .velocity = atHeight(
            escapeDirection(state, agent, direction(state.kinematics[agent].heading)) * speed, 0),
        .action = Action::Perform};
}

void followRoutines(State& state, Intents& intents) {
    intents.resize(state.size());
    parallelForAgents(state, [&](Inhabitant agent) {
        intents[agent] = routineOf(state, agent);
        turnToSound(state, agent, intents[agent]);
    });
    for (Inhabitant visitor = state.agents; visitor < state.size(); ++visitor) {
        const InputState& inputState = state.inputStates[visitor - state.agents];
        intents[visitor] = {.velocity = atHeight(inputState.velocity, 0),
                            .action = state.tick < inputState.gesturesUntil ? Action::Gesture
                                                                            : Action::None,
                            .rooted = true};
    }
}

} // namespace populace
