#pragma once

#include "anim/inertializer.h"
#include "bodies/matching/gaits.h"
#include "bodies/motion/foot_lock.h"
#include "bodies/motion/pose_layers.h"

namespace populace {

/// Motion matching for one humanoid. A few times a second it looks for the captured frame that best
/// matches its pose and where the simulation is about to take it, and plays on from there. The
/// simulation stays the truth: the takes are warped to its speed, and the drawn body may stray from
/// it only a little.
class MotionMatcher {
public:
    /// The drawn hips stay this near to the simulated body, in metres.
    static constexpr float maxDrift = 0.15F;

    /// `scale` is the metres in one unit of the rig.
    MotionMatcher(const Rig& rig, float scale, Random random);

    /// Snaps to a steady gait, at a phase of its cycle.
    void reset(const Gaits& gaits, const GroundMotion& body, float phase);
    /// `feet` are where the body's last pose left them.
    void advance(const Gaits& gaits, const GroundMotion& body, std::span<const FootLock> feet,
                 float seconds);
    /// Gives the pose that of the take, if one is playing, and hides any jump from the last pose.
    void apply(LayeredPose& layered, float seconds);

    /// False where the takes have nothing, and the pose must be synthesised.
    bool isPlaying() const { return database_ != nullptr; }
    /// Of the stride or the idle that is playing, from 0 to 1.
    float phase() const;

private:
    /// What the simulation is doing, on the stock body and in the drawn body's axes.
    struct Wish {
        Vec2 velocity{0};
        Vec2 course{0, 1}; ///< A unit vector, even while it has barely begun to move.
        float speedChange = 0;
        float finalSpeed = 0; ///< That it is foreseen to reach.
        float turnRate = 0;
    };

    Wish wishOf(const GroundMotion& body) const;
    Trajectory trajectoryOf(const Wish& wish) const;
    const MotionDatabase* chooseDatabase(const Gaits& gaits, const Wish& wish) const;
    PoseFeatures featuresOf(std::span<const FootLock> feet, const GroundMotion& body) const;
    void enter(const MotionDatabase* database, const Wish& wish, const PoseFeatures& pose);
    void searchIfDue(const Wish& wish);
    void jumpTo(MotionDatabase::Cursor cursor, const Wish& wish);
    float speedRatioFor(const Wish& wish) const;
    void moveDrawnBody(const GroundMotion& body, const Wish& wish, float seconds);
    void sample(Poser& poser, double seconds) const;

    const MotionTake& take() const { return database_->takes()[take_]; }
    const MotionTake::Frame& frame() const { return take().frames[take().frameAt(seconds_)]; }
    bool isAtEnd() const { return seconds_ >= take().clip.seconds(); }
    /// Seconds of the take for each of the world's.
    float playbackRate() const { return warp_.rate / gaitScale_.timeScale; }

    float scale_;
    GaitScale gaitScale_;
    Random random_;
    float cadence_;
    Inertializer inertializer_;

    const MotionDatabase* database_ = nullptr;
    std::size_t take_ = 0;
    double seconds_ = 0; ///< In that take.
    float speedRatio_ = 1;
    SpeedWarp warp_;
    bool jumped_ = false;

    GroundMotion body_;    ///< As it last was.
    Vec2 acceleration_{0}; ///< Smoothed.
    float pace_ = 0; ///< The speed that it is setting off to, or slowing from, on the stock body.
    RootPose drift_; ///< From the simulated body to the drawn one, in the world.
    float sinceChoice_ = 0;
    float sinceSearch_ = 0;
    float standingFor_ = 0;
    Wish searchedFor_;
};

} // namespace populace
