#include "sim/phases/bodies.h"

#include "sim/parallel.h"
#include "sim/phases/footing.h"
#include "sim/senses.h"

namespace populace {
namespace {

constexpr float neckLimit = radians(75);
constexpr float headTurnSpeed = radians(360);
constexpr float pitchSpeed = radians(90);
/// A flier pitches only toward what is more than this above or below it.
constexpr float pitchThreshold = radians(5);
constexpr float steepestPitch = radians(60);

float towards(float value, float target, float step) {
    return value + std::clamp(target - value, -step, step);
}

/// It faces the way it goes, unless it is slow enough to side-step and has a reason to.
Vec2 wayToFace(const Physique& physique, const Intent& intent, Vec2 wish, Vec2 safe) {
    const bool slow = lengthSquared(safe) <= square(physique.sidestepSpeed);
    if (slow && intent.face != Vec2(0)) {
        return intent.face;
    }
    // Leaning on the wish keeps it from swinging with every swerve.
    const Vec2 course = slow ? safe + wish : safe;
    const bool idle =
        slow && lengthSquared(wish) < square(std::min(standingSpeed, physique.sidestepSpeed));
    return idle ? Vec2(0) : course;
}

/// At speed it can face only so far from the way it is moving.
float withinSlip(float turn, const Physique& physique, Vec2 facing, Vec2 velocity) {
    const float spare = lengthSquared(velocity) - square(physique.sidestepSpeed);
    if (spare <= 0) {
        return turn;
    }
    const float course = turnBetween(facing, velocity);
    const float slip = headingOf({physique.sidestepSpeed, std::sqrt(spare)});
    return std::clamp(turn, course - slip, course + slip);
}

void turn(Kinetics& body, const Physique& physique, Vec2 way) {
    const Vec2 facing = direction(body.heading);
    const float error =
        withinSlip(turnBetween(facing, way), physique, facing, onGround(body.velocity));
    // The fastest rate from which it can stop, in whole ticks, just as it gets there.
    const float change = physique.maxTurnAcceleration * tickSeconds;
    const float stoppable =
        std::sqrt(2 * physique.maxTurnAcceleration * std::abs(error) + square(change / 2)) -
        change / 2;
    const float rate =
        std::min({physique.maxTurnSpeed, stoppable, std::abs(error) * ticksPerSecond});
    body.turnRate = towards(body.turnRate, std::copysign(rate, error), change);
    body.heading = wrapped(body.heading + body.turnRate * tickSeconds);
}

/// Slows a velocity until what is sideways or backward in it is within the body's side-step.
Vec2 walkable(Vec2 velocity, Vec2 facing, const Physique& physique) {
    const float awkward =
        square(cross(facing, velocity)) + square(std::min(glm::dot(facing, velocity), 0.F));
    return awkward > square(physique.sidestepSpeed)
               ? velocity * (physique.sidestepSpeed / std::sqrt(awkward))
               : velocity;
}

/// The climb that a flier or swimmer wishes, eased so that it stays within its band.
float climbOf(const State& state, Inhabitant agent, float wish) {
    const Body& kind = state.roster[agent].body;
    const Physique& physique = state.physiques[agent];
    const Vec3& position = state.kinetics[agent].position;
    const auto toward = [&](float height) {
        return std::copysign(brakingSpeed(physique, std::abs(height - position.y) / 2),
                             height - position.y);
    };
    const float lowest = std::max(kind.lowest, state.scenery->floorBelow(position));
    return std::max(std::min(wish, toward(kind.highest)), toward(lowest));
}

void pitchAlong(Kinetics& body, const Vec3& wish) {
    const float elevation = lengthSquared(wish) > square(standingSpeed)
                                ? headingOf({wish.y, glm::length(onGround(wish))})
                                : 0;
    const float target = std::abs(elevation) > pitchThreshold
                             ? std::clamp(elevation, -steepestPitch, steepestPitch)
                             : 0;
    body.pitch = towards(body.pitch, target, pitchSpeed * tickSeconds);
}

void turnHead(Kinetics& body, Vec2 facing, Vec2 attend) {
    Vec2 way = facing;
    if (attend != Vec2(0) || body.gaze != 0) {
        body.gaze =
            towards(body.gaze, std::clamp(turnBetween(facing, attend), -neckLimit, neckLimit),
                    headTurnSpeed * tickSeconds);
        way = direction(body.heading + body.gaze);
    }
    body.look =
        body.pitch == 0 ? atHeight(way, 0) : atHeight(way * cosine(body.pitch), sine(body.pitch));
}

void noteHindrance(Kinetics& body, Vec2 wish, Vec2 safe) {
    constexpr float easing = 0.1F;
    const float wished = lengthSquared(wish);
    const float denied = wished > square(standingSpeed)
                             ? std::clamp(1 - glm::dot(safe, wish) / wished, 0.F, 1.F)
                             : 0;
    const float eased = body.hindrance + (denied - body.hindrance) * easing;
    body.hindrance = eased > 1e-4F ? eased : 0;
}

void moveAgent(State& state, const Crowd& crowd, Inhabitant agent, const Intent& intent) {
    Kinetics& body = state.kinetics[agent];
    const Physique& physique = state.physiques[agent];
    const std::uint32_t slot = crowd.slots[agent];
    const Vec2 wish(crowd.wishX[slot], crowd.wishZ[slot]);
    const Vec2 safe = intent.rooted ? Vec2(0) : Vec2(crowd.safeX[slot], crowd.safeZ[slot]);
    noteHindrance(body, wish, safe);

    turn(body, physique, wayToFace(physique, intent, wish, safe));
    const Vec2 facing = direction(body.heading);
    Vec3 target = atHeight(walkable(safe, facing, physique), 0);
    if (state.identities[agent].travel != Travel::Walk) {
        target.y = climbOf(state, agent, crowd.wishY[slot]);
        target = noLongerThan(target, physique.maxSpeed);
        pitchAlong(body, atHeight(wish, target.y));
    }
    body.velocity += noLongerThan(target - body.velocity, physique.maxAcceleration * tickSeconds);
    turnHead(body, facing, intent.attend);
}

void moveVisitor(Kinetics& body, const Helm& helm) {
    body.velocity = atHeight(helm.velocity, 0);
    body.heading = helm.heading;
    body.look = atHeight(direction(helm.heading), 0);
}

} // namespace

void moveBodies(State& state, const Crowd& crowd, const Intents& intents) {
    forEach(state.size(), [&](Inhabitant one) {
        Kinetics& body = state.kinetics[one];
        if (!state.isVisitor(one)) {
            moveAgent(state, crowd, one, intents[one]);
        } else if (state.isPresent(one)) {
            moveVisitor(body, state.helms[one - state.agents]);
        } else {
            return;
        }
        if (body.action != intents[one].action) {
            body.action = intents[one].action;
            body.actionBegan = state.tick + 1;
        }
        body.position += body.velocity * tickSeconds;
        findFooting(state, crowd, one);
    });
}

} // namespace populace
