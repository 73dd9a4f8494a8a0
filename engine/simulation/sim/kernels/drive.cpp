#include "sim/kernels/kernels.h"
#include "sim/perception/senses.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/kernels/drive.cpp"
#include <hwy/foreach_target.h>

#include "sim/kernels/angles-inl.h"
#include "sim/kernels/records-inl.h"

HWY_BEFORE_NAMESPACE();
namespace populace::HWY_NAMESPACE {
namespace {

constexpr float neckLimit = radians(75);
constexpr float headTurnSpeed = radians(360);

using Bodies = Records<Kinematics>;
using BodyLimitLanes = Records<BodyLimits>;

HWY_INLINE Floats towards(Floats value, Floats target, Floats step) {
    return value + clamp(target - value, hn::Neg(step), step);
}

HWY_INLINE Mask isNonZero(Vec2Lanes wantedDirection) {
    return dot(wantedDirection, wantedDirection) > all(0.F);
}

/// A body faces where it goes, unless it is slow enough to side-step and has a reason to.
HWY_INLINE Vec2Lanes directionToFace(Floats sidestep, Vec2Lanes face, Vec2Lanes wish,
                                     Vec2Lanes safe) {
    const Mask slow = dot(safe, safe) <= square(sidestep);
    const Mask eager = dot(wish, wish) >= square(hn::Min(all(standingSpeed), sidestep));
    // Adding the desired velocity keeps it from turning with every swerve.
    return pick(slow, pick(isNonZero(face), face, only(eager, safe + wish)), safe);
}

/// At speed it can face only so far from its direction of movement.
HWY_INLINE Floats withinSlip(Floats turn, Floats sidestep, Vec2Lanes facing, Vec2Lanes velocity) {
    const Floats spare = dot(velocity, velocity) - square(sidestep);
    const Floats course = turnBetween(facing, velocity);
    const Floats slip = headingOf({sidestep, hn::Sqrt(hn::Max(spare, all(0.F)))});
    return pick(spare > all(0.F), clamp(turn, course - slip, course + slip), turn);
}

HWY_INLINE void turn(Bodies& body, const BodyLimitLanes& bodyLimits, Vec2Lanes wantedDirection) {
    const Vec2Lanes facing = direction(body[&Kinematics::heading]);
    const Floats error =
        withinSlip(turnBetween(facing, wantedDirection), bodyLimits[&BodyLimits::sidestepSpeed],
                   facing, body[&Kinematics::velocity].flat);
    // The fastest rate from which it can stop, in whole ticks, just as it gets there.
    const Floats acceleration = bodyLimits[&BodyLimits::maxTurnAcceleration];
    const Floats change = acceleration * all(tickSeconds);
    const Floats half = change * all(0.5F);
    const Floats stoppable =
        hn::Sqrt(all(2.F) * acceleration * hn::Abs(error) + square(half)) - half;
    const Floats wanted = hn::Min(hn::Min(bodyLimits[&BodyLimits::maxTurnSpeed], stoppable),
                                  hn::Abs(error) * all(float{ticksPerSecond}));
    const Floats rate = towards(body[&Kinematics::turnRate], signedLike(wanted, error), change);
    body.set(&Kinematics::turnRate, rate);
    body.set(&Kinematics::heading, wrapped(body[&Kinematics::heading] + rate * all(tickSeconds)));
}

/// Slows a velocity until what is sideways or backward in it is within the body's side-step.
HWY_INLINE Vec2Lanes walkable(Vec2Lanes velocity, Vec2Lanes facing, Floats sidestep) {
    const Floats awkward =
        length(Vec2Lanes{cross(facing, velocity), hn::Min(dot(facing, velocity), all(0.F))});
    return velocity * hn::Min(sidestep / atLeastTiny(awkward), all(1.F));
}

HWY_INLINE void accelerate(Bodies& body, const BodyLimitLanes& bodyLimits, Vec3Lanes target) {
    const Vec3Lanes before = body[&Kinematics::velocity];
    const Vec3Lanes velocity =
        before + noLongerThan(noLongerThan(target, bodyLimits[&BodyLimits::maxSpeed]) - before,
                              bodyLimits[&BodyLimits::maxAcceleration] * all(tickSeconds));
    body.set(&Kinematics::velocity, velocity);
    body.set(&Kinematics::position, body[&Kinematics::position] + velocity * all(tickSeconds));
}

HWY_INLINE void turnHead(Bodies& body, Vec2Lanes facing, Vec2Lanes attend) {
    Vec3Lanes look{facing, all(0.F)};
    if (const Mask turned = either(isNonZero(attend), hn::Abs(body[&Kinematics::gaze]) > all(0.F));
        any(turned)) {
        const Floats gaze =
            towards(body[&Kinematics::gaze],
                    clamp(turnBetween(facing, attend), all(-neckLimit), all(neckLimit)),
                    all(headTurnSpeed * tickSeconds));
        body.set(&Kinematics::gaze, gaze);
        look.flat = pick(turned, direction(wrapped(body[&Kinematics::heading] + gaze)), facing);
    }
    if (const Mask pitched = hn::Abs(body[&Kinematics::pitch]) > all(0.F); any(pitched)) {
        const auto [rise, run] = direction(body[&Kinematics::pitch]);
        look = pick(pitched, Vec3Lanes{look.flat * run, rise}, look);
    }
    body.set(&Kinematics::look, look);
}

HWY_INLINE void updateHindrance(Bodies& body, Vec2Lanes wish, Vec2Lanes safe) {
    constexpr float easing = 0.1F;
    const Floats wished = dot(wish, wish);
    const Floats denied =
        only(wished > all(square(standingSpeed)),
             clamp(all(1.F) - dot(safe, wish) / atLeastTiny(wished), all(0.F), all(1.F)));
    const Floats eased =
        body[&Kinematics::hindrance] + (denied - body[&Kinematics::hindrance]) * all(easing);
    body.set(&Kinematics::hindrance, only(eased > all(1e-4F), eased));
}

void driveInStrip(State& state, const Crowd& crowd, const Intents& intents, SlotRange strip) {
    for (std::uint32_t first = strip.begin; first < strip.end; first += lanes) {
        const Block block = Block::from(first, strip);
        const Indices owners = ownersOf(crowd, block);
        Bodies body(state.kinematics.data(), owners);
        BodyLimitLanes bodyLimits(state.bodyLimits.data(), owners);
        Records intent(intents.data(), owners);
        const Floats sidestep = bodyLimits[&BodyLimits::sidestepSpeed];
        const Vec2Lanes wish = block.load(crowd.wishX, crowd.wishZ);
        const Vec2Lanes safe =
            only(intent.is(&Intent::rooted, false), block.load(crowd.safeX, crowd.safeZ));

        updateHindrance(body, wish, safe);
        turn(body, bodyLimits, directionToFace(sidestep, intent[&Intent::face], wish, safe));
        const Vec2Lanes facing = direction(body[&Kinematics::heading]);
        accelerate(body, bodyLimits, {walkable(safe, facing, sidestep), block.load(crowd.wishY)});
        turnHead(body, facing, intent[&Intent::lookDirection]);
        body.store(state.kinematics.data(), owners, block.count);
    }
}

} // namespace
} // namespace populace::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace populace {

HWY_EXPORT(driveInStrip);

void drive(State& state, const Crowd& crowd, const Intents& intents, std::uint32_t strip) {
    HWY_DYNAMIC_DISPATCH(driveInStrip)(state, crowd, intents, crowd.grid.strip(strip));
}

} // namespace populace
#endif
