#include "bodies/actor.h"

#include "anim/humanoid.h"
#include "bodies/motion/hand_clearance.h"

namespace populace {
namespace {

/// The trunk leans no further than this, however hard it is pushed.
constexpr float maxLean = radians(14);
constexpr float maxTimeStep = 0.6F;

bool walksOnLegs(const Archetype& archetype, bool airborne) {
    return !archetype.legs.empty() && !(airborne && archetype.form == Form::Bird);
}

/// One who sits needs the stock legs, and the steps of a dance are no locomotion.
Gaits gaitsInUse(const AnimationInput& animationInput) {
    const std::optional<Act>& act = animationInput.act;
    return animationInput.seat || (act && std::holds_alternative<Dance>(act->stock))
               ? Gaits()
               : animationInput.gaits;
}

Vec2 inBodyAxes(Vec2 offset, float heading) {
    return fromBody(offset, direction(-heading));
}

/// How far a person's body turns from their heading to line up with a fast sideways run, which
/// side-steps cannot cover. One who runs more back than sideways keeps running backward.
float strafeTurnOf(const Archetype& archetype, const AnimationInput& animationInput) {
    const std::optional<Act>& act = animationInput.act;
    if (archetype.form != Form::Humanoid || animationInput.airborne ||
        (act && std::holds_alternative<Dance>(act->stock))) {
        return 0;
    }
    const Vec2 velocity = inBodyAxes(onGround(animationInput.velocity), animationInput.heading);
    const bool isBackward = velocity.y < -0.5F * std::abs(velocity.x);
    return glm::smoothstep(1.F, 1.8F, std::abs(velocity.x)) *
           headingOf(isBackward ? -velocity : velocity);
}

} // namespace

float cycleFrequency(const Archetype& archetype, float stature, float speed, bool airborne) {
    if (walksOnLegs(archetype, airborne)) {
        const std::size_t knee = archetype.legs.front().upper + 1U;
        const float leg =
            -archetype.rig[knee].rest.translation.y - archetype.rig[knee + 1].rest.translation.y;
        return cadenceOf(speed, std::max(leg * stature / archetype.size, 0.01F));
    }
    return archetype.form == Form::Bird ? 2.2F / std::sqrt(stature)
                                        : std::min(0.9F + 0.45F * speed / stature, 4.F);
}

Actor::Actor(const Archetype& archetype, const Genes& genes, float stature, Random random)
    : anatomy_(archetype, genes),
      rootTransform_{.scale = stature * heightFactor(genes) / anatomy_.size},
      motion_{.girth = archetype.face
                           ? anatomy_.jointScales.front().x / anatomy_.jointScales[Chest].x
                           : 1.25F,
              .random = random},
      footIk_(anatomy_, rootTransform_.scale), gaze_(archetype.maxNeckAngle), poser_(anatomy_.rig) {
}

void Actor::reset(const AnimationInput& animationInput, float phase, const GroundHeight& floor) {
    rootTransform_.position = animationInput.position;
    velocity_ = onGround(animationInput.velocity);
    strafeTurn_ = strafeTurnOf(*anatomy_.archetype, animationInput);
    motion_.turnRate = 0;
    motion_.phase = phase;
    mood_ = expressionOf(animationInput.mood);
    speaking_ = animationInput.speaks ? 1 : 0;
    lean_ = {};
    tips_.clear();
    updateMotionState(animationInput);
    if (walksOnLegs(*anatomy_.archetype, animationInput.airborne)) {
        footIk_.reset(groundMotion(), phase, floor);
    }
    matcher_.reset();
    if (anatomy_.archetype->form == Form::Humanoid && !animationInput.gaits.isEmpty()) {
        matcher_.emplace(anatomy_.rig, rootTransform_.scale, motion_.random);
        matcher_->reset(gaitsInUse(animationInput), groundMotion(), phase);
    }
    gaze_.reset(targetGaze(animationInput), mood_.droop);
    actLayers_.reset(animationInput.act);
    interaction_.advance(animationInput.seat, animationInput.hand, 1);
    pose(animationInput, 0, floor);
}

void Actor::advance(const AnimationInput& animationInput, const GroundHeight& floor) {
    const auto seconds = static_cast<float>(animationInput.seconds - motion_.seconds);
    const Vec3 moved = animationInput.position - rootTransform_.position;
    if (seconds < 0 || seconds > maxTimeStep || animationInput.airborne != motion_.airborne ||
        glm::length(moved - animationInput.velocity * seconds) > 1.5F) {
        reset(animationInput, motion_.phase, floor);
        return;
    }
    if (seconds == 0) {
        return;
    }
    // A stair lifts the simulated body instantly, so the drawn height is smoothed.
    const float lag = animationInput.airborne ? 0 : moved.y * (1 - smoothingFactor(14, seconds));
    rootTransform_.position = animationInput.position - toTop * lag;
    const Vec2 gained =
        (onGround(animationInput.velocity) - velocity_) * smoothingFactor(14, seconds);
    velocity_ += gained;
    lean_.follow(noLongerThan(0.03F * gained / seconds, maxLean), 9, 0.6F, seconds);
    strafeTurn_ = glm::mix(strafeTurn_, strafeTurnOf(*anatomy_.archetype, animationInput),
                           smoothingFactor(10, seconds));
    const float turn = wrapped(animationInput.heading + strafeTurn_ - rootTransform_.heading);
    motion_.turnRate = glm::mix(motion_.turnRate, turn / seconds, smoothingFactor(12, seconds));
    mood_ = mix(mood_, expressionOf(animationInput.mood), smoothingFactor(7, seconds));
    speaking_ =
        glm::mix(speaking_, animationInput.speaks ? 1.F : 0.F, smoothingFactor(20, seconds));
    updateMotionState(animationInput);

    const Archetype& archetype = *anatomy_.archetype;
    if (walksOnLegs(archetype, animationInput.airborne)) {
        advanceLegs(animationInput, seconds, floor);
    } else {
        motion_.phase = glm::fract(
            motion_.phase + seconds * cycleFrequency(archetype, rootTransform_.scale,
                                                     glm::length(animationInput.velocity), true));
    }
    gaze_.advance(targetGaze(animationInput), mood_.droop, seconds);
    actLayers_.advance(animationInput.act, seconds);
    interaction_.advance(animationInput.seat, animationInput.hand, seconds);
    for (Spring<Vec3>& tip : tips_) {
        tip.rate -= atHeight(gained, 0);
    }
    pose(animationInput, seconds, floor);
    updateSpringBones(seconds);
}

void Actor::advanceLegs(const AnimationInput& animationInput, float seconds,
                        const GroundHeight& floor) {
    if (matcher_) {
        GroundMotion body = groundMotion();
        body.velocity = onGround(animationInput.velocity);
        matcher_->advance(gaitsInUse(animationInput), body, footIk_.locks(), seconds);
    }
    footIk_.plan(groundMotion(), seconds, floor);
    if (!footIk_.isLocking()) {
        motion_.phase = footIk_.planner().phase();
    } else if (isMatched()) {
        motion_.phase = matcher_->phase();
    }
}

void Actor::updateMotionState(const AnimationInput& animationInput) {
    rootTransform_.heading = animationInput.heading + strafeTurn_;
    motion_.seconds = animationInput.seconds;
    motion_.velocity =
        inBodyAxes(velocity_, rootTransform_.heading) / std::sqrt(rootTransform_.scale);
    motion_.pitch = animationInput.pitch;
    motion_.spine = animationInput.spine;
    motion_.airborne = animationInput.airborne;
    motion_.cheer = mood_.smile;
    frozen_ =
        animationInput.act && animationInput.act->stock == decltype(Act::stock)(Dance::Statue);
}

Vec2 Actor::targetGaze(const AnimationInput& animationInput) const {
    if (!animationInput.interest) {
        return {animationInput.gaze - strafeTurn_, animationInput.pitch};
    }
    const Archetype& archetype = *anatomy_.archetype;
    const Vec3 eyes = restPosition(anatomy_.rig, archetype.head) +
                      toTop * (archetype.face ? archetype.face->skull.centre.y -
                                                    restPosition(archetype.rig, archetype.head).y
                                              : 0.1F);
    const Vec3 offset = rootTransform_.toBody(*animationInput.interest) - eyes;
    return {headingOf(onGround(offset)), headingOf({offset.y, glm::length(onGround(offset))})};
}

void Actor::pose(const AnimationInput& animationInput, float seconds, const GroundHeight& floor) {
    const Archetype& archetype = *anatomy_.archetype;
    LayeredPose layered{Poser(anatomy_.rig)};
    if (!isMatched()) {
        archetype.basePose(layered.poser, motion_);
    }
    if (matcher_) {
        matcher_->apply(layered, seconds);
    }
    // Muscles give a fish its whole shape, so it neither gestures nor leans.
    const bool isSimulated = animationInput.spine.isSet && archetype.form == Form::Fish;
    if (!isSimulated) {
        actLayers_.apply(layered, archetype,
                         1 - glm::smoothstep(0.05F, 0.4F, glm::length(motion_.velocity)));
    }

    const float aware = isSimulated ? 0 : 1 - layered.absorbed;
    const Vec2 lean =
        inBodyAxes(noLongerThan(lean_.value, maxLean), rootTransform_.heading) * aware;
    layered.poser.turn(archetype.form == Form::Humanoid ? Spine : Hips,
                       turned(lean.y, toLeft) * turned(-lean.x, toFront));
    if (animationInput.lean != Vec2(0)) { // From the feet up.
        const Vec2 offset = inBodyAxes(animationInput.lean, rootTransform_.heading);
        layered.poser.root() += atHeight(offset * layered.poser.root().y, 0);
        layered.poser.turn(0, turned(offset.y, toLeft) * turned(-offset.x, toFront));
    }
    interaction_.lowerBody(layered.poser, archetype, rootTransform_.scale);
    if (archetype.maxNeckAngle > 0) {
        aimHead(layered.poser, archetype.head, gaze_.head() * aware, layered.gyroscope);
    }
    if (walksOnLegs(archetype, animationInput.airborne)) {
        footIk_.apply(layered.poser,
                      {rootTransform_, groundMotion(), floor,
                       interaction_.isSeated() ? std::nullopt : layered.footing,
                       layered.footIkOverride, motion_.phase},
                      seconds);
    }
    if (archetype.form == Form::Humanoid) {
        keepHandsOutOfBody(layered.poser, anatomy_);
        reachGoals(layered.poser, layered.hands);
    }
    interaction_.reachHand(layered.poser, archetype, rootTransform_.scale);
    archetype.drape(layered.poser);
    poser_ = std::move(layered.poser);
}

void Actor::updateSpringBones(float seconds) {
    const std::vector<SpringBone>& springBones = anatomy_.archetype->springBones;
    for (std::size_t i = 0; i < springBones.size(); ++i) {
        const Transform root = poser_.at(springBones[i].joint);
        const Vec3 carried =
            rootTransform_.toWorld(root * springBones[i].tip) - rootTransform_.position;
        if (tips_.size() == i) {
            tips_.push_back({carried});
        }
        tips_[i].follow(carried, 13, 0.3F, seconds);
        const Vec3 offset = root.rotation * springBones[i].tip;
        const Vec3 swing = noLongerThan(
            glm::cross(offset, rootTransform_.toBody(rootTransform_.position + tips_[i].value) -
                                   root.translation) /
                lengthSquared(offset),
            0.7F);
        poser_.turn(springBones[i].joint, turned(glm::length(swing), unitOr(swing, toLeft)));
    }
    anatomy_.archetype->drape(poser_);
}

Expression Actor::expression() const {
    if (frozen_) {
        return mood_;
    }
    Expression shown = mood_;
    const Random random = motion_.random;
    shown.stare = glm::mix(shown.stare, -1.F, blinkAt(random["blink"], motion_.seconds));
    shown.gape =
        glm::mix(shown.gape, 0.42F + 0.42F * smoothNoise(random["syllables"], 11 * motion_.seconds),
                 speaking_);
    shown.stretch += 0.5F * speaking_ * smoothNoise(random["vowels"], 6 * motion_.seconds);
    return shown;
}

std::vector<Affine> Actor::faceSkinning(std::span<const Affine> body) const {
    std::vector<Affine> joints =
        faceJoints(anatomy_.face.value(), expression(), frozen_ ? Vec2(0) : gaze_.eyes());
    for (Affine& joint : joints) {
        joint = body[anatomy_.archetype->head] * glm::mat4(joint);
    }
    return joints;
}

} // namespace populace
