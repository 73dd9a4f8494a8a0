#include "bodies/imported/face_animator.h"

namespace populace {
namespace {

constexpr float widestGlance = radians(30);
constexpr float widestJaw = radians(12);
constexpr double syllablesPerSecond = 6;

Transform placeInModel(const Rig& rig, const Pose& pose, std::size_t joint) {
    const int parent = rig[joint].parent;
    return parent == noJoint
               ? pose[joint]
               : placeInModel(rig, pose, static_cast<std::size_t>(parent)) * pose[joint];
}

/// `turn` is in the axes of a head that faces +Z.
void turnInHead(Pose& pose, const FaceRigJoint& which, const Quat& turn) {
    pose[which.joint].rotation *= glm::conjugate(which.rest) * turn * which.rest;
}

} // namespace

Vec2 FaceAnimator::wantedGlance(const AnimationInput& input, const RootTransform& root,
                                const Pose& pose) const {
    const Transform head = face_.head ? placeInModel(rig_, pose, face_.head->joint) : Transform();
    const Quat headTurn =
        face_.head ? head.rotation * glm::conjugate(face_.head->rest) : head.rotation;
    const Vec3 inBody = input.interest
                            ? root.toBody(*input.interest) - head.translation - 0.08F * toTop
                            : Ellipsoid().at(input.gaze, input.pitch);
    const Vec3 way = unitOr(glm::conjugate(headTurn) * inBody, toFront);
    const Vec2 angles(headingOf(onGround(way)), headingOf({way.y, glm::length(onGround(way))}));
    // Eyes give up on what is beside or behind the head.
    return glm::clamp(angles / widestGlance, -1.F, 1.F) * glm::smoothstep(0.F, 0.5F, way.z);
}

float FaceAnimator::speak(double seconds, float strength) {
    constexpr std::array vowels{FaceCue::Aa, FaceCue::Ih, FaceCue::Ou, FaceCue::Ee, FaceCue::Oh};
    for (const FaceCue vowel : vowels) {
        weights_[vowel] = 0;
    }
    // Each syllable swells and fades over two beats, so it overlaps its neighbours.
    const double beats = std::abs(seconds) * syllablesPerSecond;
    const float late = glm::smoothstep(0.F, 1.F, static_cast<float>(glm::fract(beats)));
    float open = 0;
    for (std::uint64_t next = 0; next < 2; ++next) {
        const Random syllable = random_["syllables"][static_cast<std::uint64_t>(beats) + next];
        const float weight =
            strength * (next == 0 ? 1 - late : late) * syllable["loud"].between(0.25F, 1);
        weights_[pickByGene(syllable.unit(), vowels)] += weight;
        open += weight;
    }
    return open;
}

void FaceAnimator::advance(const AnimationInput& input, std::optional<float> seconds,
                           const RootTransform& root, Pose& pose) {
    if (!face_.moves()) {
        return;
    }
    const auto ease = [&](auto& value, const auto& target, float rate) {
        value = glm::mix(value, target, seconds ? smoothingFactor(rate, *seconds) : 1.F);
    };
    float eyesOpen = 1;
    float mouthShut = 1;
    for (std::size_t mood = 0; mood <= static_cast<std::size_t>(Mood::Last); ++mood) {
        ease(weights_[mood], mood == static_cast<std::size_t>(input.mood) ? 1.F : 0.F, 7);
        eyesOpen -= weights_[mood] * face_.closesEyes[mood];
        mouthShut -= weights_[mood] * face_.opensMouth[mood];
    }
    const bool frozen = input.act && input.act->stock == decltype(Act::stock)(Dance::Statue);
    ease(speaking_, input.speaks && !frozen ? 1.F : 0.F, 20);
    ease(glance_, frozen ? Vec2(0) : wantedGlance(input, root, pose), 30);

    const float blink = frozen ? 0 : blinkAt(random_["blink"], input.seconds);
    weights_[FaceCue::Blink] = blink * eyesOpen;
    const Vec2 look = glance_ * (1 - blink) * eyesOpen;
    weights_[FaceCue::LookLeft] = std::max(look.x, 0.F);
    weights_[FaceCue::LookRight] = std::max(-look.x, 0.F);
    weights_[FaceCue::LookUp] = std::max(look.y, 0.F);
    weights_[FaceCue::LookDown] = std::max(-look.y, 0.F);
    const float open = speak(input.seconds, speaking_ * std::max(mouthShut, 0.4F));

    for (const FaceRigJoint& eye : face_.eyes) {
        turnInHead(pose, eye,
                   turned(glance_.x * face_.eyeRange, toTop) *
                       turned(-0.7F * glance_.y * face_.eyeRange, toLeft));
    }
    if (face_.jaw) {
        turnInHead(pose, *face_.jaw, turned(open * widestJaw, toLeft));
    }
}

} // namespace populace
