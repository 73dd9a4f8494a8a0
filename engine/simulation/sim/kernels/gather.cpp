#include "sim/kernels/kernels.h"
#include "sim/perception/senses.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/kernels/gather.cpp"
#include <hwy/foreach_target.h>

#include "sim/kernels/records-inl.h"

HWY_BEFORE_NAMESPACE();
namespace populace::HWY_NAMESPACE {
namespace {

/// As `loudnessOf`.
HWY_INLINE Floats loudness(const Records<Kinematics>& body, Floats speed) {
    const Mask gestures = either(body.is(&Kinematics::action, Action::Gesture),
                                 body.is(&Kinematics::action, Action::Perform));
    return only(speed >= all(silentSpeed), hn::Min(speed / all(runningSpeed), all(1.F))) +
           only(gestures, all(gestureLoudness));
}

/// Returns the lanes whose position, velocity or gaze is not level.
HWY_INLINE Mask gatherMotion(Crowd& crowd, const State& state, const Block& block,
                             const Indices& owners) {
    Records body(state.kinematics.data(), owners);
    const Vec3Lanes place = body[&Kinematics::position];
    const Vec3Lanes velocity = body[&Kinematics::velocity];
    const Vec3Lanes look = body[&Kinematics::look];
    const Floats speed = length(velocity);
    block.store(place, crowd.x, crowd.y, crowd.z);
    block.store(velocity, crowd.velocityX, crowd.velocityY, crowd.velocityZ);
    block.store(look, crowd.lookX, crowd.lookY, crowd.lookZ);
    block.store(speed, crowd.speed);
    block.store(loudness(body, speed), crowd.loudness);
    block.store(body[&Kinematics::hindrance], crowd.hindrance);
    return hn::Abs(place.y) + hn::Abs(velocity.y) + hn::Abs(look.y) > all(0.F);
}

HWY_INLINE void gatherTraits(Crowd& crowd, const State& state, const Block& block,
                             const Indices& owners) {
    Records bodyLimits(state.bodyLimits.data(), owners);
    Records senses(state.senses.data(), owners);
    Records identity(state.identities.data(), owners);
    Records reaction(state.reactions.data(), owners);
    block.store(bodyLimits[&BodyLimits::radius], crowd.radius);
    block.store(bodyLimits[&BodyLimits::stature], crowd.stature);
    block.store(bodyLimits[&BodyLimits::maxSpeed], crowd.topSpeed);
    block.store(bodyLimits[&BodyLimits::timeGap], crowd.timeGap);
    block.store(senses[&Senses::sight], crowd.sight);
    block.store(senses[&Senses::cone], crowd.cone);
    block.store(senses[&Senses::hearing], crowd.hearing);
    block.store(senses[&Senses::loud], crowd.loud);
    block.store(identity[&Identity::species], crowd.species);
    block.store(identity[&Identity::travel], crowd.airborne);
    block.store(identity[&Identity::tagMask], crowd.tagMask);
    block.store(identity[&Identity::socialProfile], crowd.socialProfile);
    block.store(reaction[&Reaction::mode], crowd.mode);
}

bool gatherBodiesInRun(Crowd& crowd, const State& state, SlotRange slots) {
    bool level = true;
    for (std::uint32_t first = slots.begin; first < slots.end; first += lanes) {
        const Block block = Block::from(first, slots);
        const Indices owners = ownersOf(crowd, block);
        prefetchAhead(crowd, block, state.kinematics, state.bodyLimits, state.senses,
                      state.identities, state.reactions);
        level = !any(gatherMotion(crowd, state, block, owners)) && level;
        gatherTraits(crowd, state, block, owners);
    }
    return level;
}

/// Whoever is held up bears to the right, so that symmetric jams start to turn and lanes form.
HWY_INLINE Vec2Lanes keepingRight(Vec2Lanes wish, Floats hindrance) {
    const Floats lean = all(0.6F) * hindrance;
    return wish * (all(1.F) - lean * lean * all(0.5F)) + rightOf(wish) * lean;
}

/// Whoever is held up asks for a little room, which keeps a jam from packing solid.
HWY_INLINE Obstacle obstacleAt(const Crowd& crowd, std::uint32_t slot) {
    constexpr float maxMargin = 0.04F;
    const bool rooted = crowd.rooted[slot] != 0;
    return {crowd.placeOf(slot),
            {crowd.velocityX[slot], crowd.velocityZ[slot]},
            crowd.radius[slot] +
                (rooted || crowd.manoeuvres[slot] != 0 ? 0 : maxMargin * crowd.hindrance[slot]),
            rooted ? 1 : 0.5F,
            {crowd.courseX[slot], crowd.courseZ[slot]}};
}

void gatherWishesInRun(Crowd& crowd, const State& state, const Intents& intents, SlotRange slots) {
    for (std::uint32_t first = slots.begin; first < slots.end; first += lanes) {
        const Block block = Block::from(first, slots);
        const Indices owners = ownersOf(crowd, block);
        prefetchAhead(crowd, block, intents);
        Records intent(intents.data(), owners);
        const Vec3Lanes wish = intent[&Intent::velocity];
        const Floats hindrance =
            only(intent.is(&Intent::manoeuvres, false), block.load(crowd.hindrance));
        block.store({keepingRight(wish.flat, hindrance), wish.y}, crowd.wishX, crowd.wishY,
                    crowd.wishZ);
        const Floats speed = length(wish.flat);
        block.store(
            pick(intent.is(&Intent::queues, true), intent[&Intent::face],
                 only(speed > all(standingSpeed), wish.flat * (all(1.F) / atLeastTiny(speed)))),
            crowd.courseX, crowd.courseZ);
        block.store(only(intent.is(&Intent::keepsHeadway, true), block.load(crowd.timeGap)),
                    crowd.timeGap);
        block.store(intent[&Intent::manoeuvres], crowd.manoeuvres);
        block.store(intent[&Intent::rooted], crowd.rooted);
        block.store(all(noMatch), crowd.ignoredSlot);
        for (auto bits = bitsOf(both(block.used(), intent.is(&Intent::clings, true))); bits != 0;) {
            const std::uint32_t lane = takeLowestLane(bits);
            crowd.ignoredSlot[first + lane] =
                static_cast<std::int32_t>(crowd.slots[state.reactions[owners[lane]].focus]);
        }
    }
    for (std::uint32_t slot = slots.begin; slot < slots.end; ++slot) {
        crowd.obstacles[slot] = obstacleAt(crowd, slot);
    }
}

} // namespace
} // namespace populace::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace populace {

HWY_EXPORT(gatherBodiesInRun);
HWY_EXPORT(gatherWishesInRun);

bool gatherBodies(Crowd& crowd, const State& state, SlotRange slots) {
    return HWY_DYNAMIC_DISPATCH(gatherBodiesInRun)(crowd, state, slots);
}

void gatherWishes(Crowd& crowd, const State& state, const Intents& intents, SlotRange slots) {
    HWY_DYNAMIC_DISPATCH(gatherWishesInRun)(crowd, state, intents, slots);
}

} // namespace populace
#endif
