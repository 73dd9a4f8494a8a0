#pragma once

#include "bodies/matching/motion_matcher.h"
#include "bodies/motion/foot_ik.h"
#include "bodies/motion/gaze.h"
#include "bodies/motion/interaction_pose.h"
#include "bodies/motion/pose_layers.h"
#include "vocabulary/spine.h"

namespace populace {

/// The input to a body's animation at one moment. Positions are in world space.
struct AnimationInput {
    double seconds = 0;
    Vec3 position{0};
    Vec3 velocity{0};
    float heading = 0;
    float pitch = 0;
    bool airborne = false;
    /// A point to look at. With none it looks along `gaze`, which is to the left of its heading.
    std::optional<Vec3> interest;
    float gaze = 0;
    Mood mood = Mood::Neutral;
    bool speaks = false;
    std::optional<Act> act;
    Gaits gaits;
    Vec2 lean{0}; ///< Against a steady push, in radians along the ground.
    /// Its seat and its hand's target, in metres in body space.
    std::optional<Vec3> seat;
    std::optional<Vec3> hand;
    SpinePose spine; ///< If it is set, a fish takes this shape in place of its own stroke.
};

/// Animates one body. All its state is cosmetic, so it may be created when the body comes into view
/// and dropped when it leaves.
class Actor {
public:
    Actor(const Archetype& archetype, const Genes& genes, float stature, Random random);
    Actor(const Actor&) = delete;
    Actor& operator=(const Actor&) = delete;

    /// Snaps to the steady state for this input, at this phase of the stride.
    void reset(const AnimationInput& animationInput, float phase, const GroundHeight& floor);
    /// Advances the animation to this input. After a jump in time or position, it resets.
    void advance(const AnimationInput& animationInput, const GroundHeight& floor);
    /// Rocks its trunk, by a change of velocity.
    void shove(Vec2 push) { lean_.rate += 2.F * noLongerThan(push, 2); }

    const Anatomy& anatomy() const { return anatomy_; }
    const RootTransform& rootTransform() const { return rootTransform_; }
    const StepPlanner& stride() const { return footIk_.planner(); }
    const Gaze& gaze() const { return gaze_; }
    const Poser& poser() const { return poser_; }
    /// Whether captured locomotion moves it, and not the stock motion.
    bool isMatched() const { return matcher_ && matcher_->isPlaying(); }
    float phase() const { return motion_.phase; }
    /// The facial expression, including blinks and speech.
    Expression expression() const;

    /// The skinning matrices of `faceSkin` in body space, given those of the body.
    std::vector<Affine> faceSkinning(std::span<const Affine> body) const;

private:
    void updateMotionState(const AnimationInput& animationInput);
    GroundMotion groundMotion() const {
        return {onGround(rootTransform_.position), velocity_, rootTransform_.heading,
                motion_.turnRate};
    }
    Vec2 targetGaze(const AnimationInput& animationInput) const;
    void advanceLegs(const AnimationInput& animationInput, float seconds,
                     const GroundHeight& floor);
    void pose(const AnimationInput& animationInput, float seconds, const GroundHeight& floor);
    void updateSpringBones(float seconds);

    Anatomy anatomy_;
    RootTransform rootTransform_;
    MotionState motion_;
    Vec2 velocity_{0};                     ///< Smoothed.
    float strafeTurn_ = 0;                 ///< From its heading to the way that its body faces.
    std::optional<MotionMatcher> matcher_; ///< Only for a humanoid that has captured gaits.
    FootIk footIk_;
    Gaze gaze_;
    ActLayers actLayers_;
    InteractionPose interaction_;
    Spring<Vec2> lean_;
    std::vector<Spring<Vec3>> tips_; ///< Spring bone tips, in world axes from the body's position.
    Expression mood_;
    float speaking_ = 0;
    bool frozen_ = false;
    Poser poser_;
};

/// Strides, wing beats or strokes a second at this speed, for an archetype of this stature.
float cycleFrequency(const Archetype& archetype, float stature, float speed, bool airborne);

} // namespace populace
