#include "sim/kernels/kernels.h"
#include "sim/senses.h"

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

using Bodies = Records<Kinetics>;
using Physiques = Records<Physique>;

HWY_INLINE Floats towards(Floats value, Floats target, Floats step) {
    return value + clamp(target - value, hn::Neg(step), step);
}

HWY_INLINE Mask isGiven(Flat way) {
    return dot(way, way) > all(0.F);
}

/// It faces the way it goes, unless it is slow enough to side-step and has a reason to.
HWY_INLINE Flat wayToFace(Floats sidestep, Flat face, Flat wish, Flat safe) {
    const Mask slow = dot(safe, safe) <= square(sidestep);
    const Mask eager = dot(wish, wish) >= square(hn::Min(all(standingSpeed), sidestep));
    // Leaning on the wish keeps it from swinging with every swerve.
    return pick(slow, pick(isGiven(face), face, only(eager, safe + wish)), safe);
}

/// At speed it can face only so far from the way it is moving.
HWY_INLINE Floats withinSlip(Floats turn, Floats sidestep, Flat facing, Flat velocity) {
    const Floats spare = dot(velocity, velocity) - square(sidestep);
    const Floats course = turnBetween(facing, velocity);
    const Floats slip = headingOf({sidestep, hn::Sqrt(hn::Max(spare, all(0.F)))});
    return pick(spare > all(0.F), clamp(turn, course - slip, course + slip), turn);
}

HWY_INLINE void turn(Bodies& body, const Physiques& physique, Flat way) {
    const Flat facing = direction(body[&Kinetics::heading]);
    const Floats error = withinSlip(turnBetween(facing, way), physique[&Physique::sidestepSpeed],
                                    facing, body[&Kinetics::velocity].flat);
    // The fastest rate from which it can stop, in whole ticks, just as it gets there.
    const Floats acceleration = physique[&Physique::maxTurnAcceleration];
    const Floats change = acceleration * all(tickSeconds);
    const Floats half = change * all(0.5F);
    const Floats stoppable =
        hn::Sqrt(all(2.F) * acceleration * hn::Abs(error) + square(half)) - half;
    const Floats wanted = hn::Min(hn::Min(physique[&Physique::maxTurnSpeed], stoppable),
                                  hn::Abs(error) * all(float{ticksPerSecond}));
    const Floats rate = towards(body[&Kinetics::turnRate], signedLike(wanted, error), change);
    body.set(&Kinetics::turnRate, rate);
    body.set(&Kinetics::heading, wrapped(body[&Kinetics::heading] + rate * all(tickSeconds)));
}

/// Slows a velocity until what is sideways or backward in it is within the body's side-step.
HWY_INLINE Flat walkable(Flat velocity, Flat facing, Floats sidestep) {
    const Floats awkward =
        length(Flat{cross(facing, velocity), hn::Min(dot(facing, velocity), all(0.F))});
    return velocity * hn::Min(sidestep / atLeastTiny(awkward), all(1.F));
}

HWY_INLINE void accelerate(Bodies& body, const Physiques& physique, Spatial target) {
    const Spatial before = body[&Kinetics::velocity];
    const Spatial velocity =
        before + noLongerThan(noLongerThan(target, physique[&Physique::maxSpeed]) - before,
                              physique[&Physique::maxAcceleration] * all(tickSeconds));
    body.set(&Kinetics::velocity, velocity);
    body.set(&Kinetics::position, body[&Kinetics::position] + velocity * all(tickSeconds));
}

HWY_INLINE void turnHead(Bodies& body, Flat facing, Flat attend) {
    Spatial look{facing, all(0.F)};
    if (const Mask turned = either(isGiven(attend), hn::Abs(body[&Kinetics::gaze]) > all(0.F));
        any(turned)) {
        const Floats gaze =
            towards(body[&Kinetics::gaze],
                    clamp(turnBetween(facing, attend), all(-neckLimit), all(neckLimit)),
                    all(headTurnSpeed * tickSeconds));
        body.set(&Kinetics::gaze, gaze);
        look.flat = pick(turned, direction(wrapped(body[&Kinetics::heading] + gaze)), facing);
    }
    if (const Mask pitched = hn::Abs(body[&Kinetics::pitch]) > all(0.F); any(pitched)) {
        const auto [rise, run] = direction(body[&Kinetics::pitch]);
        look = pick(pitched, Spatial{look.flat * run, rise}, look);
    }
    body.set(&Kinetics::look, look);
}

HWY_INLINE void noteHindrance(Bodies& body, Flat wish, Flat safe) {
    constexpr float easing = 0.1F;
    const Floats wished = dot(wish, wish);
    const Floats denied =
        only(wished > all(square(standingSpeed)),
             clamp(all(1.F) - dot(safe, wish) / atLeastTiny(wished), all(0.F), all(1.F)));
    const Floats eased =
        body[&Kinetics::hindrance] + (denied - body[&Kinetics::hindrance]) * all(easing);
    body.set(&Kinetics::hindrance, only(eased > all(1e-4F), eased));
}

void driveInStrip(State& state, const Crowd& crowd, const Intents& intents, Run strip) {
    for (std::uint32_t first = strip.begin; first < strip.end; first += lanes) {
        const Block block = Block::from(first, strip);
        const Indices owners = ownersOf(crowd, block);
        Bodies body(state.kinetics.data(), owners);
        Physiques physique(state.physiques.data(), owners);
        Records intent(intents.data(), owners);
        const Floats sidestep = physique[&Physique::sidestepSpeed];
        const Flat wish = block.load(crowd.wishX, crowd.wishZ);
        const Flat safe =
            only(intent.is(&Intent::rooted, false), block.load(crowd.safeX, crowd.safeZ));

        noteHindrance(body, wish, safe);
        turn(body, physique, wayToFace(sidestep, intent[&Intent::face], wish, safe));
        const Flat facing = direction(body[&Kinetics::heading]);
        accelerate(body, physique, {walkable(safe, facing, sidestep), block.load(crowd.wishY)});
        turnHead(body, facing, intent[&Intent::attend]);
        body.store(state.kinetics.data(), owners, block.count);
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
