#include "sim/visitors/handling.h"

#include "core/language.h"
#include "sim/minds/things.h"

namespace populace {

bool putDown(State& state, Inhabitant visitor) {
    const auto held = std::ranges::find(state.minds.things, visitor, &Thing::holder);
    if (held == state.minds.things.end()) {
        return false;
    }
    const Kinetics& body = state.kinetics[visitor];
    const Vec2 feet = onGround(body.position);
    const Vec2 ahead = feet + direction(body.heading) * 0.7F;
    const Vec2 place = state.scenery->wayIsClear(state.uprightOf(visitor), ahead) ? ahead : feet;
    *held = {atHeight(place, state.scenery->terrain().heightAt(place)), body.heading};
    return true;
}

Result<Inhabitant> carry(State& state, const Carry& command) {
    if (putDown(state, command.visitor)) {
        return command.visitor;
    }
    if (!state.settings.visitors.carrying) {
        return error(say("this world's author does not allow carrying"));
    }
    const Vec3& feet = state.kinetics[command.visitor].position;
    Thing* nearest = nullptr;
    float least = carryingReach;
    for (std::size_t i = 0; i < state.minds.things.size(); ++i) {
        Thing& thing = state.minds.things[i];
        const float distance = glm::distance(thing.position, feet);
        if (state.minds.fixtures[i].use == PropUse::Item && thing.holder == nobody &&
            distance < least) {
            nearest = &thing;
            least = distance;
        }
    }
    if (nearest == nullptr) {
        return error(say("no free item is within reach"));
    }
    nearest->holder = command.visitor;
    return command.visitor;
}

void addVisitorsConducts(std::vector<Conduct>& conducts, const State& state) {
    const auto conductOf = [&](Inhabitant one) -> Conduct& {
        const auto place = std::ranges::lower_bound(conducts, one, {}, &Conduct::agent);
        return place != conducts.end() && place->agent == one ? *place
                                                              : *conducts.insert(place, {one});
    };
    for (const auto& [speaker, text, until] : state.sayings) {
        if (state.tick < until && state.isPresent(speaker)) {
            conductOf(speaker).says = text;
        }
    }
    for (const Thing& thing : state.minds.things) {
        if (thing.holder != nobody && state.isVisitor(thing.holder)) {
            conductOf(thing.holder).hand = carryingPoint(state, thing.holder);
        }
    }
}

} // namespace populace
