#include "sim/phases/static_collision.h"

namespace populace {
namespace {

void keepOutOfBarriers(State& state, const Crowd& crowd, Inhabitant one, float longestStep) {
    Kinematics& body = state.kinematics[one];
    const BodyLimits& bodyLimits = state.bodyLimits[one];
    const std::uint32_t slot = crowd.slots[one];
    const Vec2 from = crowd.placeOf(slot);
    const Vec2 wished = onGround(body.position);
    const Vec2 reached = state.scenery->moveAndSlide(
        {atHeight(from, crowd.y[slot]), bodyLimits.radius, bodyLimits.stature}, wished,
        longestStep);
    if (glm::distance(reached, wished) > 1e-4F) {
        body.position = atHeight(reached, body.position.y);
        body.velocity = atHeight((reached - from) * float{ticksPerSecond}, body.velocity.y);
    }
}

} // namespace

void resolveStaticCollision(State& state, const Crowd& crowd, Inhabitant one) {
    const float longestStep = state.bodyLimits[one].maxSpeed * tickSeconds;
    if (crowd.wallGap[crowd.slots[one]] < longestStep) {
        keepOutOfBarriers(state, crowd, one, longestStep);
    }
    Vec3& position = state.kinematics[one].position;
    if (state.identities[one].travel != Locomotion::Walk) {
        const Vec3 before(position.x, crowd.y[crowd.slots[one]], position.z);
        position.y = std::max(position.y, state.scenery->floorBelow(before));
    } else {
        position.y = state.scenery->terrain().flat()
                         ? 0
                         : state.scenery->terrain().heightAt(onGround(position));
    }
}

} // namespace populace
