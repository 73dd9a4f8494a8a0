#include "sim/perception/senses.h"

namespace populace {

SightTest testSight(const State& state, Inhabitant watcher, Inhabitant target) {
    const Senses& senses = state.senses[watcher];
    const Vec3 offset = state.kinematics[target].position - state.kinematics[watcher].position;
    const float squared = lengthSquared(offset);
    const float ahead = glm::dot(offset, state.kinematics[watcher].look);
    SightTest sight{.distance = std::sqrt(squared),
                    .inRange = senses.sight > 0 && squared <= square(senses.sight),
                    .inCone = ahead * std::abs(ahead) >= senses.cone * squared};
    if (const Animat* animat = state.animats.findWithEyes(watcher)) {
        sight.inCone = animat->hasNoticed(target);
    } else if (sight.inRange && sight.inCone) {
        sight.occluder =
            state.scenery->findOccluder(eyePosition(state, watcher), eyePosition(state, target));
    }
    return sight;
}

float heardIntensity(const State& state, Inhabitant listener, Inhabitant source) {
    const Kinematics& body = state.kinematics[source];
    const float radius = state.senses[listener].hearing;
    const float distance = glm::distance(body.position, state.kinematics[listener].position);
    const float open = distance < radius
                           ? loudnessOf(body, glm::length(body.velocity)) * (1 - distance / radius)
                           : 0;
    return open > 0 ? open * state.scenery->soundTransmission(eyePosition(state, source),
                                                              eyePosition(state, listener))
                    : 0;
}

bool isSounding(const Emitter& emitter, Tick tick) {
    return tick % (ticksIn(emitter.pause) + ticksIn(emitter.lasts)) >= ticksIn(emitter.pause);
}

} // namespace populace
