#include "sim/animats/swimming.h"

#include "sim/animats/animat_parts.h"
#include "sim/parallel.h"
#include "sim/phases/static_collision.h"

namespace populace {
namespace {

constexpr float fallAcceleration = 9.81F;

/// Out of the water a body falls, and the floor that it lies on soon stops it.
Vec3 velocityOnLand(const State& state, const Vec3& feet, Vec3 velocity) {
    constexpr float kept = 0.7F;
    if (feet.y - state.scenery->floorBelow(feet + Vec3(0, 0.01F, 0)) < 0.01F) {
        velocity *= kept;
    }
    return velocity - Vec3(0, fallAcceleration * tickSeconds, 0);
}

/// Water that is not solid has no panes, and its sides are still the end of it.
void keepWithinBanks(const State& state, const WaterVolume& water, Kinematics& body, float radius) {
    const Vec3 centre(body.position.x, std::min(body.position.y + radius, water.surface()),
                      body.position.z);
    if (state.animats.waterAt(centre) == nullptr) {
        const Vec3 inside = water.nearestTo(centre, 0.001F);
        const Vec3 outward = unitOr(centre - inside, Vec3(0));
        body.position += inside - centre;
        body.velocity -= outward * std::max(glm::dot(body.velocity, outward), 0.F);
    }
}

void swim(State& state, const Crowd& crowd, const Intent& intent, Animat& animat) {
    const Inhabitant agent = animat.agent;
    const std::uint32_t slot = crowd.slots[agent];
    const float radius = state.bodyLimits[agent].radius;
    const Vec3 from = atHeight(crowd.placeOf(slot), crowd.y[slot]);
    AnimatBody own = animatBodyOf(state, agent);
    own.centre = from + Vec3(0, radius, 0);
    own.velocity = {crowd.velocityX[slot], crowd.velocityY[slot], crowd.velocityZ[slot]};
    own.heading = headingOf({crowd.lookX[slot], crowd.lookZ[slot]});
    const WaterVolume* water = state.animats.waterAt(own.centre);
    own.velocity = water != nullptr ? own.velocity : velocityOnLand(state, from, own.velocity);

    const Vec3 steered(crowd.safeX[slot], crowd.wishY[slot], crowd.safeZ[slot]);
    const Vec3 wish = intent.rooted ? Vec3(0) : intent.manoeuvres ? intent.velocity : steered;
    const MotorStep step =
        animat.parts->motor->advance(own, wish, water != nullptr, animat.motorMemory);

    Kinematics& body = state.kinematics[agent];
    body.position = from + step.displacement;
    body.velocity = step.velocity;
    body.turnRate = wrapped(step.heading - own.heading) / tickSeconds;
    body.heading = step.heading;
    body.pitch = step.pitch;
    body.look = atHeight(direction(step.heading) * cosine(step.pitch), sine(step.pitch));
    animat.status.spine = step.spine;
    if (water != nullptr) {
        keepWithinBanks(state, *water, body, radius);
    }
    const float height = body.position.y;
    resolveStaticCollision(state, crowd, agent);
    body.velocity.y = body.position.y == height ? body.velocity.y : 0;
}

} // namespace

void swimByMuscle(State& state, const Crowd& crowd, const Intents& intents) {
    const auto move = [&](std::uint32_t index) {
        Animat& animat = state.animats.all[index];
        if (animat.parts->motor && state.isPresent(animat.agent)) {
            swim(state, crowd, intents[animat.agent], animat);
        }
    };
    parallelFor(static_cast<std::uint32_t>(state.animats.all.size()), move, 16);
}

} // namespace populace
