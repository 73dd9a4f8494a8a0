#include "sim/visitors/carrying.h"

#include "core/language.h"
#include "sim/minds/interactive_props.h"

namespace populace {

bool putDown(State& state, Inhabitant visitor) {
    const auto held = std::ranges::find(state.minds.propStates, visitor, &PropState::holder);
    if (held == state.minds.propStates.end()) {
        return false;
    }
    const Kinematics& body = state.kinematics[visitor];
    const Vec2 feet = onGround(body.position);
    const Vec2 ahead = feet + direction(body.heading) * 0.7F;
    const auto floor = state.scenery->heightAfter(state.cylinderOf(visitor), ahead);
    *held = {floor ? atHeight(ahead, *floor) : body.position, body.heading};
    return true;
}

Result<Inhabitant> carry(State& state, const Carry& command) {
    if (putDown(state, command.visitor)) {
        return command.visitor;
    }
    if (!state.settings.visitors.carrying) {
        return error(phrase("this world's author does not allow carrying"));
    }
    const Vec3& feet = state.kinematics[command.visitor].position;
    PropState* nearest = nullptr;
    float least = carryingReach;
    for (std::size_t i = 0; i < state.minds.propStates.size(); ++i) {
        PropState& thing = state.minds.propStates[i];
        const float distance = glm::distance(thing.position, feet);
        if (state.minds.props[i].use == PropUse::Item && thing.holder == nobody &&
            distance < least) {
            nearest = &thing;
            least = distance;
        }
    }
    if (nearest == nullptr) {
        return error(phrase("no free item is within reach"));
    }
    nearest->holder = command.visitor;
    return command.visitor;
}

void addVisitorActivities(std::vector<AgentActivity>& activities, const State& state) {
    const auto activityOf = [&](Inhabitant one) -> AgentActivity& {
        const auto place = std::ranges::lower_bound(activities, one, {}, &AgentActivity::agent);
        return place != activities.end() && place->agent == one ? *place
                                                                : *activities.insert(place, {one});
    };
    for (const auto& [speaker, text, until] : state.chatLines) {
        if (state.tick < until && state.isPresent(speaker)) {
            activityOf(speaker).says = text;
        }
    }
    for (const PropState& thing : state.minds.propStates) {
        if (thing.holder != nobody && state.isVisitor(thing.holder)) {
            activityOf(thing.holder).hand = carryingPoint(state, thing.holder);
        }
    }
}

} // namespace populace
