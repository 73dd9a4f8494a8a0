#include "sim/phases/bodies.h"

#include "sim/kernels/kernels.h"
#include "sim/perception/senses.h"
#include "sim/phases/static_collision.h"

namespace populace {
namespace {

constexpr float pitchSpeed = radians(90);
/// A flier pitches only toward what is more than this above or below it.
constexpr float pitchThreshold = radians(5);
constexpr float maxPitch = radians(60);

/// The climb that a flier or swimmer wishes, eased so that it stays within its band.
float climbOf(const State& state, Inhabitant agent, float wish) {
    const Body& kind = state.roster[agent].body;
    const BodyLimits& bodyLimits = state.bodyLimits[agent];
    const Vec3& position = state.kinematics[agent].position;
    const auto toward = [&](float height) {
        return std::copysign(brakingSpeed(bodyLimits, std::abs(height - position.y) / 2),
                             height - position.y);
    };
    const float lowest = std::max(kind.lowest, state.scenery->floorBelow(position));
    return std::max(std::min(wish, toward(kind.highest)), toward(lowest));
}

void pitchAlong(Kinematics& body, const Vec3& wish) {
    const float elevation = lengthSquared(wish) > square(standingSpeed)
                                ? headingOf({wish.y, glm::length(onGround(wish))})
                                : 0;
    const float target =
        std::abs(elevation) > pitchThreshold ? std::clamp(elevation, -maxPitch, maxPitch) : 0;
    constexpr float step = pitchSpeed * tickSeconds;
    body.pitch += std::clamp(target - body.pitch, -step, step);
}

void chooseClimb(State& state, Crowd& crowd, std::uint32_t slot) {
    const Inhabitant one = crowd.grid.owners()[slot];
    float& climb = crowd.wishY[slot];
    if (state.identities[one].travel == Locomotion::Walk) {
        climb = 0;
    } else {
        climb = climbOf(state, one, climb);
        pitchAlong(state.kinematics[one], {crowd.wishX[slot], climb, crowd.wishZ[slot]});
    }
}

/// An avatar has no limits but its top speed, so this replaces whatever `drive` made of it.
void moveVisitor(Kinematics& body, const InputState& inputState, const Vec3& from) {
    body.velocity = atHeight(inputState.velocity, 0);
    body.position = from + body.velocity * tickSeconds;
    body.heading = inputState.heading;
    body.look = atHeight(direction(inputState.heading), 0);
}

void finishStep(State& state, const Crowd& crowd, const Intents& intents, std::uint32_t slot) {
    const Inhabitant one = crowd.grid.owners()[slot];
    Kinematics& body = state.kinematics[one];
    if (state.isVisitor(one)) {
        moveVisitor(body, state.inputStates[one - state.agents],
                    atHeight(crowd.placeOf(slot), crowd.y[slot]));
    }
    if (body.action != intents[one].action) {
        body.action = intents[one].action;
        body.actionBegan = state.tick + 1;
    }
    if (!crowd.level || crowd.wallGap[slot] < crowd.topSpeed[slot] * tickSeconds) {
        resolveStaticCollision(state, crowd, one);
    }
}

} // namespace

void moveBodies(State& state, Crowd& crowd, const Intents& intents, std::uint32_t strip) {
    const SlotRange slots = crowd.grid.strip(strip);
    for (std::uint32_t slot = slots.begin; slot < slots.end && !crowd.level; ++slot) {
        chooseClimb(state, crowd, slot);
    }
    drive(state, crowd, intents, strip);
    for (std::uint32_t slot = slots.begin; slot < slots.end; ++slot) {
        finishStep(state, crowd, intents, slot);
    }
}

} // namespace populace
