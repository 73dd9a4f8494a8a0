#include "bodies/imported/imported_actor.h"

namespace populace {
namespace {

constexpr double crossFadeSeconds = 0.2;
constexpr double longestSmoothStep = 0.6;

bool isSameMotion(const std::optional<OwnMotion>& a, const std::optional<OwnMotion>& b) {
    return a && b ? a->use == b->use && a->gesture == b->gesture : !a && !b;
}

void blendToward(ImportedPose& pose, const ImportedPose& other, float weight) {
    blend(pose.joints, other.joints, weight);
    pose.scales.resize(std::max(pose.scales.size(), other.scales.size()), Vec3(1));
    for (std::size_t joint = 0; joint < pose.scales.size(); ++joint) {
        pose.scales[joint] = glm::mix(pose.scales[joint],
                                      other.scales.empty() ? Vec3(1) : other.scales[joint], weight);
    }
}

} // namespace

void ImportedActor::advance(const AnimationInput& animationInput,
                            const std::optional<OwnMotion>& motion, float phase,
                            const GroundHeight& floor) {
    const double step = animationInput.seconds - std::exchange(seconds_, animationInput.seconds);
    const bool jumps = pose_.joints.empty() || step < 0 || step > longestSmoothStep;
    if (jumps) {
        fadeEnd_ = seconds_;
    } else if (!isSameMotion(motion, motion_) && !animationInput.spine.isSet) {
        fadingPose_ = std::move(pose_);
        // While time stands still, a fade would never end.
        fadeEnd_ = step > 0 ? seconds_ - step + crossFadeSeconds : seconds_;
    }
    motion_ = motion;
    if (motion) {
        humanoid_.reset();
        pose_ = animationInput.spine.isSet
                    ? body_.poseOf(animationInput.spine, animationInput.pitch)
                    : body_.poseOf(*motion);
        // A stair lifts the simulated body instantly, so the drawn height is smoothed.
        const float lag = jumps || animationInput.airborne
                              ? 0
                              : (animationInput.position.y - rootTransform_.position.y) *
                                    (1 - smoothingFactor(14, static_cast<float>(step)));
        rootTransform_ = {animationInput.position - toTop * lag, animationInput.heading,
                          stature_ * heightFactor(genes_) / body_.size(animationInput.airborne)};
    } else {
        if (humanoid_) {
            humanoid_->advance(animationInput, floor);
        } else {
            humanoid_.emplace(*body_.humanoid(), genes_, stature_, random_);
            humanoid_->reset(animationInput, phase, floor);
        }
        pose_ = body_.poseOf(humanoid_->poser().pose());
        rootTransform_ = humanoid_->rootTransform();
    }
    if (seconds_ < fadeEnd_) {
        blendToward(pose_, fadingPose_,
                    glm::smoothstep(0.F, 1.F,
                                    static_cast<float>((fadeEnd_ - seconds_) / crossFadeSeconds)));
    }
    if (jumps || !motion || animationInput.airborne) {
        pawLock_.reset();
    }
    if (motion && !animationInput.airborne) {
        pawLock_.apply(pose_.joints, rootTransform_, onGround(animationInput.velocity),
                       jumps ? 0 : static_cast<float>(step), floor);
    }
    addSecondaryMotion(animationInput,
                       jumps ? std::nullopt : std::optional(static_cast<float>(step)));
}

void ImportedActor::addSecondaryMotion(const AnimationInput& animationInput,
                                       std::optional<float> seconds) {
    shownPose_ = pose_;
    face_.advance(animationInput, seconds, rootTransform_, shownPose_.joints);
    if (animationInput.spine.isSet) { // Its tail is no loose part, since muscles move it.
        return;
    }
    const SpringInput input{
        pose_.playback.clip, rootTransform_,
        rootTransform_.toBody(rootTransform_.position + animationInput.velocity),
        animationInput.airborne};
    if (seconds) {
        springs_.advance(shownPose_.joints, input, *seconds);
    } else {
        springs_.settle(shownPose_.joints, input);
    }
}

} // namespace populace
