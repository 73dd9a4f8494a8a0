#include "sim/phases/landing.h"

#include "sim/street/companions.h"

namespace populace {
namespace {

/// A flock comes down within this distance of each bird's home.
constexpr float feedingRange = 3;
constexpr float peckingSpeed = 0.3F;
constexpr Tick longestDescent = 25 * ticksPerSecond;

Random landingRandom(const State& state, Inhabitant agent) {
    return state.randomOf(agent)["landing"][static_cast<std::uint64_t>(state.tick)];
}

Tick aboutSeconds(const State& state, Inhabitant agent, float mean) {
    return state.tick + ticksIn(mean * landingRandom(state, agent).between(0.6F, 1.4F));
}

/// It must be a floor that people could walk on, which the bed of a fountain or a tank is not.
bool canLandOn(const State& state, Inhabitant agent, const Vec3& ground) {
    return std::abs(state.scenery->floorNear(ground) - ground.y) < 0.005F &&
           state.scenery->isFree(state.cylinderOf(agent).at(ground + Vec3(0, 0.02F, 0)));
}

/// Ground with room for it, near a place and below that.
std::optional<Vec3> findGround(const State& state, Inhabitant agent, const Vec3& near,
                               float reach) {
    constexpr std::uint64_t attempts = 6;
    const Scenery& scenery = *state.scenery;
    const RoutineSettings& routine = state.routines[agent];
    const Random random = landingRandom(state, agent)["ground"];
    for (std::uint64_t attempt = 0; attempt < attempts; ++attempt) {
        const Vec2 spot = onGround(near) + direction(random[attempt][0].between(-pi, pi)) * reach *
                                               random[attempt][1].between(0.3F, 1);
        const Vec3 ground = atHeight(spot, scenery.floorBelow(atHeight(spot, near.y)));
        if (glm::distance(spot, onGround(routine.home)) <=
                std::min(routine.range, feedingRange) + 1 &&
            canLandOn(state, agent, ground)) {
            return ground;
        }
    }
    return std::nullopt;
}

} // namespace

void startLanded(State& state) {
    for (Inhabitant agent = 0; agent < state.residents(); ++agent) {
        const RoutineSettings& routine = state.routines[agent];
        if (routine.landsFor == 0 || routine.kind != RoutineKind::Wander) {
            continue;
        }
        Vec3& position = state.kinematics[agent].position;
        const Vec3 ground = atHeight(onGround(position), state.scenery->floorBelow(position));
        if (canLandOn(state, agent, ground)) {
            position = ground;
            state.landings[agent] = {ground, aboutSeconds(state, agent, routine.landsFor),
                                     Landing::Stage::Landed};
        }
    }
}

bool updateLanding(State& state, Inhabitant agent) {
    using enum Landing::Stage;
    Landing& landing = state.landings[agent];
    const RoutineSettings& routine = state.routines[agent];
    const Vec3& position = state.kinematics[agent].position;
    const bool over = state.tick >= landing.until;
    if (isDistracted(state, agent) || (over && landing.stage != Flying)) {
        landing = {.until = aboutSeconds(state, agent, routine.fliesFor)};
    } else if (over) {
        const auto ground =
            findGround(state, agent, routine.home, std::min(routine.range, feedingRange));
        landing = ground ? Landing{*ground, state.tick + longestDescent, Descending}
                         : Landing{.until = state.tick + ticksPerSecond};
    } else if (landing.stage == Descending && position.y - landing.goal.y < 0.04F &&
               position.y - state.scenery->floorBelow(position + Vec3(0, 0.02F, 0)) < 0.04F) {
        landing = {position, aboutSeconds(state, agent, routine.landsFor), Landed};
    }
    return landing.stage != Flying;
}

Intent landingIntent(State& state, Inhabitant agent) {
    Landing& landing = state.landings[agent];
    const Vec3& position = state.kinematics[agent].position;
    if (landing.stage == Landing::Stage::Descending) {
        Intent intent = seek(state, agent, landing.goal, state.routines[agent].speed, 0);
        intent.manoeuvres = true;
        return intent;
    }
    // It takes a few steps, and then stops to peck.
    if (Tick& next = state.routineProgress[agent].until; state.tick >= next) {
        const auto ground = findGround(state, agent, position + Vec3(0, 0.1F, 0), 0.7F);
        landing.goal = ground && std::abs(ground->y - position.y) < 0.1F ? *ground : position;
        next = aboutSeconds(state, agent, 4);
    }
    const Vec2 offset = onGround(landing.goal - position);
    const Vec2 step = glm::length(offset) > 0.08F ? glm::normalize(offset) * peckingSpeed : Vec2(0);
    return {.velocity = atHeight(step, -1), .manoeuvres = true};
}

} // namespace populace
