#pragma once

#include "bodies/actor.h"
#include "bodies/imported/face_rig.h"

namespace populace {

/// Animates one imported face: its mood, blinks, speech and gaze. The rigs must outlive it.
class FaceAnimator {
public:
    FaceAnimator(const Rig& rig, const FaceRig& face, Random random)
        : rig_(rig), face_(face), random_(random) {}

    /// Moves on by this many seconds or, with none, snaps to the input. It turns the eyes and the
    /// jaw in the pose, if they are joints.
    void advance(const AnimationInput& input, std::optional<float> seconds,
                 const RootTransform& root, Pose& pose);

    const FaceWeights& weights() const { return weights_; }

private:
    Vec2 wantedGlance(const AnimationInput& input, const RootTransform& root,
                      const Pose& pose) const;
    /// Returns how far the mouth is open.
    float speak(double seconds, float strength);

    const Rig& rig_;
    const FaceRig& face_;
    Random random_;
    FaceWeights weights_{};
    float speaking_ = 0;
    Vec2 glance_{0}; ///< To the left and up, each from -1 to 1.
};

} // namespace populace
