#include "sim/phases/routines.h"

#include "sim/phases/reactions.h"

#include "sim/cast.h"
#include "sim/parallel.h"
#include "sim/senses.h"

namespace populace {
namespace {

/// One that keeps a spot is content this near to it.
constexpr float onTheSpot = 0.1F;
/// Its body follows when its head is turned further than this.
constexpr float comfortableGaze = radians(30);

[[gnu::always_inline]] inline bool hasArrived(const State& state, Inhabitant agent,
                                              const Vec3& goal) {
    return lengthSquared(offsetTo(state, agent, goal)) <= square(state.physiques[agent].tolerance);
}

bool gotAsNearAsItCan(const State& state, Inhabitant agent, const Vec3& goal) {
    return agent < state.ways.size() && state.ways[agent].status == Way::Status::Ended &&
           state.ways[agent].goal == onGround(goal);
}

Intent keepSpot(const State& state, Inhabitant agent) {
    const Habit& habit = state.habits[agent];
    Intent intent = seek(state, agent, habit.home, habit.speed, onTheSpot);
    const float distance = glm::length(offsetTo(state, agent, habit.home));
    if (distance < 0.5F) {
        intent.face = direction(habit.homeHeading);
    }
    return intent;
}

Intent perform(const State& state, Inhabitant agent) {
    const Habit& habit = state.habits[agent];
    if (!state.clipPaces.contains(state.roster[agent].clip) &&
        glm::length(offsetTo(state, agent, habit.home)) >
            std::max(state.physiques[agent].tolerance, 2 * onTheSpot) &&
        !gotAsNearAsItCan(state, agent, habit.home)) {
        return keepSpot(state, agent);
    }
    return performing(state, agent, direction(habit.homeHeading), true);
}

Intent walkRoute(State& state, Inhabitant agent) {
    const Habit& habit = state.habits[agent];
    Errand& errand = state.errands[agent];
    const auto goal = [&] { return state.routePoints[habit.firstPoint + errand.leg]; };
    const auto isLast = [&] { return !habit.repeat && errand.leg + 1 == habit.points; };
    if (state.tick < errand.until) {
        return {};
    }
    if (!isLast() && hasArrived(state, agent, goal())) {
        errand.leg = (errand.leg + 1) % habit.points;
    } else if (!isLast() && gotAsNearAsItCan(state, agent, goal())) {
        errand.leg = (errand.leg + 1) % habit.points;
        errand.until = state.tick + 2 * ticksPerSecond;
        return {};
    }
    // It aims to stop well inside the tolerance, so that it gets there briskly.
    const float tolerance = state.physiques[agent].tolerance;
    if (isLast() && hasArrived(state, agent, goal())) {
        return {};
    }
    return seek(state, agent, goal(), habit.speed, isLast() ? std::max(tolerance - 0.3F, 0.F) : 0);
}

/// Somewhere in plain reach, within its range, and ahead of it if it can be.
Vec3 chooseStroll(const State& state, Inhabitant agent, Random random) {
    constexpr std::uint64_t attempts = 8;
    const Habit& habit = state.habits[agent];
    const Body& kind = state.roster[agent].body;
    const Upright body = state.uprightOf(agent);
    const float longest = std::min(10.F, 1.2F * habit.range);
    for (std::uint64_t attempt = 0; attempt < attempts; ++attempt) {
        const Random draw = random[attempt];
        const float spread = std::min(pi, 1 + 0.5F * static_cast<float>(attempt));
        const float length =
            draw[0].between(0.4F, 1) * longest / (1 + 0.3F * static_cast<float>(attempt));
        const Vec2 goal =
            onGround(body.position) +
            direction(state.kinetics[agent].heading + draw[1].between(-spread, spread)) * length;
        if (glm::distance(goal, onGround(habit.home)) <= habit.range &&
            state.scenery->wayIsClear(body, goal)) {
            return standingAt(kind, goal, draw[2].between(kind.lowest, kind.highest),
                              *state.scenery)
                .position;
        }
    }
    return habit.home;
}

Intent wander(State& state, Inhabitant agent) {
    const Habit& habit = state.habits[agent];
    Errand& errand = state.errands[agent];
    const auto strolls = [&] { return errand.leg % 2 == 1; };
    const auto random = [&] { return state.randomOf(agent)["wander"][errand.leg]; };
    if (strolls() && (state.tick >= errand.until || hasArrived(state, agent, errand.goal))) {
        ++errand.leg;
        const bool rests =
            state.identities[agent].travel == Travel::Walk && state.tick < errand.until;
        errand.until = state.tick + (rests ? ticksIn(random().between(0, 2 * habit.pause)) : 0);
    }
    if (!strolls() && state.tick >= errand.until) {
        ++errand.leg;
        errand.goal = chooseStroll(state, agent, random());
        const float seconds =
            glm::length(offsetTo(state, agent, errand.goal)) / std::max(habit.speed, standingSpeed);
        errand.until = state.tick + ticksIn(1.2F * seconds + 1.5F);
    }
    return strolls() ? seek(state, agent, errand.goal, habit.speed, 0) : Intent{};
}

/// One that stands turns its head to a loud sound, and its body after it.
void heedSound(const State& state, Inhabitant agent, Intent& intent) {
    const Errand& errand = state.errands[agent];
    if (state.tick < errand.heedsUntil && !intent.rooted &&
        lengthSquared(intent.velocity) < square(standingSpeed)) {
        const bool far = std::abs(turnBetween(direction(state.kinetics[agent].heading),
                                              errand.sound)) > comfortableGaze;
        intent.attend = errand.sound;
        intent.face = far ? errand.sound : Vec2(0);
    }
}

Intent routineOf(State& state, Inhabitant agent) {
    switch (state.habits[agent].kind) {
    case RoutineKind::Wander:
        return wander(state, agent);
    case RoutineKind::Route:
        return walkRoute(state, agent);
    case RoutineKind::Perform:
        return perform(state, agent);
    case RoutineKind::Stand:
        break;
    }
    return keepSpot(state, agent);
}

} // namespace

Intent performing(const State& state, Inhabitant agent, Vec2 face, bool rooted) {
    const auto pace = state.clipPaces.find(state.roster[agent].clip);
    if (pace == state.clipPaces.end()) {
        return {.face = face, .action = Action::Perform, .rooted = rooted};
    }
    const Physique& physique = state.physiques[agent];
    const float speed =
        std::min(pace->second * physique.stature / Body().height, physique.maxSpeed);
    return {.velocity = atHeight(
                escapeFrom(state, agent, direction(state.kinetics[agent].heading)) * speed, 0),
            .action = Action::Perform};
}

void followRoutines(State& state, Intents& intents) {
    intents.resize(state.size());
    forEach(state.agents, [&](Inhabitant agent) {
        intents[agent] = routineOf(state, agent);
        heedSound(state, agent, intents[agent]);
    });
    for (Inhabitant visitor = state.agents; visitor < state.size(); ++visitor) {
        const Helm& helm = state.helms[visitor - state.agents];
        intents[visitor] = {.velocity = atHeight(helm.velocity, 0),
                            .action =
                                state.tick < helm.gesturesUntil ? Action::Gesture : Action::None,
                            .rooted = true};
    }
}

} // namespace populace
