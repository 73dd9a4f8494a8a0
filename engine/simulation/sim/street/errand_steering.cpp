#include "sim/agent_loops.h"
#include "sim/phases/roles.h"
#include "sim/street/errands.h"
#include "sim/traffic/walkers.h"

namespace populace {
namespace {

/// In m/s, for moving up in a line or making room in a circle.
constexpr float shufflingSpeed = 0.8F;

Intent goToOwnPlace(const State& state, Inhabitant agent, const Errand& errand) {
    const float distance = distanceToGoal(state, agent, errand.target);
    const bool shuffles = errand.stage != ActivityStage::Approach && distance < 2.5F;
    const float speed =
        std::min(state.routines[agent].speed, shuffles ? shufflingSpeed : visitorTopSpeed);
    // One who stands does not stir for a small change.
    const bool stands = errand.stage != ActivityStage::Approach &&
                        lengthSquared(state.kinematics[agent].velocity) < square(standingSpeed);
    Intent intent =
        seek(state, agent, errand.target, speed, stands && distance < 0.22F ? distance : 0.03F);
    intent.insists = true;
    if (distance < (shuffles ? 0.7F : 0.35F)) {
        intent.face = direction(errand.facing);
    }
    if (errand.attends != nobody && errand.attends != agent && errand.stage == ActivityStage::Use) {
        intent.lookDirection =
            unitOr(placeOf(state, errand.attends) - placeOf(state, agent), Vec2(0));
    }
    return intent;
}

/// Replaces the intent to stand in its slot.
void useCustomActivity(const State& state, const Stage& stage, Inhabitant agent,
                       const PlacedActivity& activity, Intent& intent) {
    const Errand& errand = state.street.errands[agent];
    if (!activity.clip.empty()) {
        intent = {.face = direction(errand.facing), .action = Action::Perform, .rooted = true};
    }
    if (activity.behaviour != nullptr) {
        const SlotUser user{agent, static_cast<std::uint32_t>(errand.spot - activity.spots.front()),
                            static_cast<float>(secondsAt(state.tick - errand.since)),
                            onGround(activity.position), direction(radians(activity.heading))};
        applyCue(activity.behaviour->act(activity.behaviourSettings.get(), stage, user), state,
                 agent, intent);
    }
}

} // namespace

void steerErrands(const State& state, Crowd& crowd, Intents& intents) {
    const std::unique_ptr<const Stage> stage = stageOf(state, crowd);
    const auto hasErrand = [&](Inhabitant agent) {
        return state.street.errands[agent].activity != noActivity;
    };
    parallelForAgentsWhere(state, hasErrand, [&](Inhabitant agent) {
        const Errand& errand = state.street.errands[agent];
        if (!errand.byMind && !followsRoutine(state, agent)) {
            return;
        }
        excludeFromFlocking(crowd, agent);
        Intent& intent = intents[agent];
        if (!errand.placed) {
            intent = seek(state, agent, errand.target, state.routines[agent].speed, 0);
        } else if (seatInUse(state, agent) != nullptr) {
            intent = {.face = direction(errand.facing), .rooted = true};
        } else {
            intent = goToOwnPlace(state, agent, errand);
        }
        if (const PlacedActivity* activity = activityInUse(state, agent);
            activity != nullptr && activity->kind == ActivityType::Custom) {
            useCustomActivity(state, *stage, agent, *activity, intent);
        }
    });
}

} // namespace populace
