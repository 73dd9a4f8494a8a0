#include "sim/senses.h"

namespace populace {

Sight look(const State& state, Inhabitant watcher, Inhabitant target) {
    const Senses& senses = state.senses[watcher];
    const Vec3 offset = state.kinetics[target].position - state.kinetics[watcher].position;
    const float squared = lengthSquared(offset);
    const float ahead = glm::dot(offset, state.kinetics[watcher].look);
    Sight sight{.distance = std::sqrt(squared),
                .inRange = senses.sight > 0 && squared <= square(senses.sight),
                .inCone = ahead * std::abs(ahead) >= senses.cone * squared};
    if (sight.inRange && sight.inCone) {
        sight.hider = state.scenery->hider(eyeOf(state, watcher), eyeOf(state, target));
    }
    return sight;
}

float intensityOf(const State& state, Inhabitant listener, Inhabitant source) {
    const Kinetics& body = state.kinetics[source];
    const float radius = state.senses[listener].hearing;
    const float distance = glm::distance(body.position, state.kinetics[listener].position);
    return distance < radius
               ? loudnessOf(body, glm::length(body.velocity)) * (1 - distance / radius)
               : 0;
}

bool isSounding(const Emitter& emitter, Tick tick) {
    return tick % (ticksIn(emitter.pause) + ticksIn(emitter.lasts)) >= ticksIn(emitter.pause);
}

} // namespace populace
