#include "sim/phases/static_collision.h"

namespace populace {

void resolveStaticCollision(State& state, const Crowd& crowd, Inhabitant one) {
    const std::uint32_t slot = crowd.slots[one];
    const BodyCylinder before =
        state.cylinderOf(one).at(atHeight(crowd.placeOf(slot), crowd.y[slot]));
    const float longestStep = state.bodyLimits[one].maxSpeed * tickSeconds;
    Kinematics& body = state.kinematics[one];
    const Vec3 reached =
        before.airborne ? state.scenery->fly(before, body.position, longestStep)
                        : state.scenery->walk(before, onGround(body.position),
                                              crowd.wallGap[slot] < longestStep ? longestStep : 0);
    if (glm::length(onGround(reached - body.position)) > 1e-4F) {
        body.velocity =
            atHeight(onGround(reached - before.position) * float{ticksPerSecond}, body.velocity.y);
    }
    body.position = reached;
}

} // namespace populace
