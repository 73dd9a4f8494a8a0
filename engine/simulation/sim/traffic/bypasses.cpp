#include "sim/traffic/bypasses.h"

#include "sim/agent_loops.h"
#include "sim/traffic/traffic.h"
#include "sim/traffic/walkers.h"

namespace populace {
namespace {

/// Getting through a knot takes about this many metres of walking for each who must make way.
constexpr float knotToll = 2;
constexpr float bypassLookahead = 5;
/// The least time between two searches by one agent.
constexpr Tick bypassInterval = 2 * ticksPerSecond;

bool runsIntoBodies(const State& state, const Intents& intents, const StandingBodies& bodies,
                    Inhabitant agent) {
    // Brushing past one is left to steering, until that fails.
    const float brushing = isStalled(state, agent) ? 1.3F : 0.9F;
    constexpr int pieces = 5;
    const Polyline way = wayOf(state, intents, agent, bypassLookahead);
    BodyCylinder body = state.cylinderOf(agent);
    body.radius *= brushing;
    std::vector<std::uint32_t> met;
    std::vector<std::uint32_t> covering;
    // One who is already inside a knot has those round it make way.
    bodies.findNear(body.position, 2 * body.radius, covering);
    const bool inside = covering.size() > 2;
    for (int piece = 1; piece <= pieces; ++piece) {
        const Vec3 end = way.at(way.length() * static_cast<float>(piece) / pieces);
        bodies.findAlong(body, end, met);
        body.position = end;
    }
    // There is no going round those who stand at its goal.
    return std::ranges::any_of(met, [&](std::uint32_t index) {
        const StandingBodies::Obstacle& obstacle = bodies[index];
        const float fromGoal = glm::distance(obstacle.body.position, intents[agent].goal);
        return (!inside || obstacle.toll != knotToll) &&
               fromGoal > (obstacle.toll == knotToll ? bypassLookahead : body.radius) +
                              obstacle.body.radius;
    });
}

} // namespace

StandingBodies standingBodiesOf(const State& state, const Intents& intents) {
    const auto isFixed = [&](Inhabitant one) {
        return isImmovable(state, intents, one) &&
               lengthSquared(state.kinematics[one].velocity) < square(standingSpeed);
    };
    std::vector<StandingBodies::Obstacle> obstacles;
    for (const Inhabitant one : selectPresent(
             state, [&](Inhabitant it) { return state.traffic[it].inKnot || isFixed(it); })) {
        obstacles.push_back(
            {state.cylinderOf(one), isFixed(one) ? StandingBodies::impassable : knotToll});
    }
    return StandingBodies(std::move(obstacles));
}

void requestBypasses(State& state, const Intents& intents) {
    constexpr std::uint32_t roundsPerLook = 3;
    const StandingBodies bodies = standingBodiesOf(state, intents);
    const auto wantsBypass = [&](Inhabitant agent) {
        Traffic& traffic = state.traffic[agent];
        if (bodies.empty() || !isTravelling(state, intents, agent)) {
            traffic.bypass = Traffic::Bypass::None;
        } else if (isRoundFor(state, agent, roundsPerLook) && state.tick >= traffic.nextBypass &&
                   !traffic.isGathering()) {
            if (runsIntoBodies(state, intents, bodies, agent)) {
                return true;
            }
            const bool past = agent >= state.paths.size() ||
                              (state.paths[agent].remaining <= 1 && !state.paths[agent].truncated);
            if (past || traffic.bypass == Traffic::Bypass::Impossible) {
                traffic.bypass = Traffic::Bypass::None;
            }
        }
        return false;
    };
    for (const Inhabitant agent : selectAgents(state, wantsBypass)) {
        state.paths.resize(state.agents);
        state.paths[agent].goal = intents[agent].goal;
        state.paths[agent].status = Path::Status::Wanted;
        Traffic& traffic = state.traffic[agent];
        traffic.bypass = Traffic::Bypass::Taken;
        traffic.nextBypass = state.tick + bypassInterval;
    }
}

} // namespace populace
