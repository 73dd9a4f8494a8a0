#include "sim/minds/frame_output.h"

#include "sim/minds/compiled_mind.h"
#include "sim/minds/interactive_props.h"
#include "sim/street/errands.h"

namespace populace {
namespace {

constexpr Tick swingTicks = ticksPerSecond / 2;

const MindAction* shownAction(const Minds& minds, const MindInstance* one) {
    return one == nullptr || one->shownTask < 0
               ? nullptr
               : &compiledMindOf(minds, *one)
                      .tasks[static_cast<std::size_t>(one->shownTask)]
                      .action;
}

Vec3 inAgentAxes(const Kinematics& body, const Vec3& point) {
    const Vec3 offset = point - body.position;
    return atHeight(fromBody(onGround(offset), direction(-body.heading)), offset.y);
}

Vec3 handOf(const State& state, const MindInstance& one) {
    return glm::mix(carryingPoint(state, one.agent),
                    inAgentAxes(state.kinematics[one.agent], one.reach),
                    glm::smoothstep(0.F, 1.F, one.reaching));
}

/// It turns about its right edge, toward its front.
PropPose poseOfDoor(const InteractiveProp& door, const PropState& thing, Tick now) {
    const float moved = std::min(static_cast<float>(now - thing.toggledAt) / swingTicks, 1.F);
    const float heading = door.heading - pi / 2 * (thing.open != 0 ? moved : 1 - moved);
    const Vec3 hinge(door.low.x, 0, 0);
    return {door.id,
            door.toWorld(hinge) - atHeight(fromBody(onGround(hinge), direction(heading)), 0),
            heading};
}

} // namespace

Gesture gestureOf(const State& state, Inhabitant agent) {
    if (state.kinematics[agent].action != Action::Gesture) {
        return {};
    }
    const MindAction* action = shownAction(state.minds, state.minds.find(agent));
    return action == nullptr           ? Gesture()
           : action->verb == Verb::Say ? Gesture::Speak
                                       : action->gesture;
}

std::string_view playedClipOf(const State& state, Inhabitant agent) {
    const MindAction* action = shownAction(state.minds, state.minds.find(agent));
    const PlacedActivity* activity = activityInUse(state, agent);
    return action != nullptr && action->verb == Verb::Play                 ? action->clip
           : activity != nullptr && activity->kind == ActivityType::Custom ? activity->clip
                                                                           : std::string_view();
}

std::vector<AgentActivity> activitiesOf(const State& state) {
    std::vector<AgentActivity> activities;
    for (const MindInstance& one : state.minds.instances) {
        const MindAction* action = shownAction(state.minds, &one);
        const bool handles = one.holds != noProp || one.reaching > 0;
        if (action == nullptr && !handles && one.sitsOn == noProp) {
            continue;
        }
        AgentActivity& activity = activities.emplace_back(AgentActivity{one.agent});
        if (action != nullptr) {
            activity.says = action->verb == Verb::Say ? action->text : "";
            activity.clip = action->verb == Verb::Play ? action->clip : "";
        }
        if (handles) {
            activity.hand = handOf(state, one);
        }
        if (one.sitsOn != noProp) {
            const InteractiveProp& seat = state.minds.prop(one.sitsOn);
            activity.seat = inAgentAxes(state.kinematics[one.agent],
                                        seat.toWorld(seatSlotPosition(seat, one.seatSlot)));
        }
    }
    return activities;
}

std::vector<PropPose> propPosesOf(const State& state) {
    const Minds& minds = state.minds;
    std::vector<PropPose> poses;
    for (std::size_t i = 0; i < minds.propStates.size(); ++i) {
        const InteractiveProp& prop = minds.props[i];
        const PropState& thing = minds.propStates[i];
        if (prop.use == PropUse::Door) {
            poses.push_back(poseOfDoor(prop, thing, state.tick));
        } else if (thing.holder != nobody) {
            const MindInstance* agent = minds.find(thing.holder);
            const Vec3 hand =
                agent != nullptr ? handOf(state, *agent) : carryingPoint(state, thing.holder);
            poses.push_back({prop.id, hand - Vec3(0, prop.high.y / 2, 0), 0, thing.holder});
        } else if (prop.use == PropUse::Item) {
            poses.push_back({prop.id, thing.position, thing.heading});
        }
    }
    std::ranges::sort(poses, {}, &PropPose::id);
    return poses;
}

} // namespace populace
