#include "scenario/participants.h"

#include "sdk/fields.h"

namespace populace {

Inhabitant participantCalled(const State& state, const std::string& id) {
    if (const Mover* body = state.forces.body(id)) {
        return state.size() + static_cast<Inhabitant>(body - state.forces.movers.data());
    }
    const Inhabitant one = state.find(id);
    return one != nobody && state.isPresent(one) ? one : nobody;
}

Participant participantAt(const State& state, Inhabitant index) {
    if (index < state.size()) {
        return {state.roster[index].id, state.kinetics[index].position,
                state.kinetics[index].velocity};
    }
    const FieldThing& thing = (*state.forces.things)[index - state.size()];
    const Mover& body = state.forces.movers[index - state.size()];
    return {thing.id, body.position - Vec3(0, thing.half.y, 0), body.velocity};
}

} // namespace populace
