#include "scenario/participants.h"

#include "sdk/fields.h"

namespace populace {

Inhabitant findParticipant(const State& state, const std::string& id) {
    if (const PhysicsState* body = state.forces.body(id)) {
        return state.size() + static_cast<Inhabitant>(body - state.forces.movers.data());
    }
    const Inhabitant one = state.find(id);
    return one != nobody && state.isPresent(one) ? one : nobody;
}

Participant participantAt(const State& state, Inhabitant index) {
    if (index < state.size()) {
        return {state.roster[index].id, state.kinematics[index].position,
                state.kinematics[index].velocity};
    }
    const FieldEntity& entity = (*state.forces.entities)[index - state.size()];
    const PhysicsState& body = state.forces.movers[index - state.size()];
    return {entity.id, body.position - Vec3(0, entity.halfSize.y, 0), body.velocity};
}

} // namespace populace
