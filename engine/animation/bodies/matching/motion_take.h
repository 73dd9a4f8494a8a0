#pragma once

#include "bodies/matching/features.h"
#include "retarget/ensemble.h"
#include "retarget/footing.h"

namespace populace {

/// What takes were given for: as a set of any locomotion, or as the one clip of a gait.
enum class GaitUse : std::uint8_t { Set, Idle, Turn, Walk, Run };

/// An unbroken stretch of locomotion, ready for motion matching.
struct MotionTake {
    struct Frame {
        Features features;
        Vec2 velocity{0}; ///< The root's, in its own axes.
        float turnRate = 0;
        float strides = 0; ///< It is a whole number whenever the left foot lands.
        FootStates footing;
    };

    Clip clip; ///< On the stock bones, measured from its root.
    std::vector<Frame> frames;
    /// Its upper body's mean pose, on straight legs. A blend toward it shortens the stride.
    std::array<Transform, BoneCount> neutral;
    float gyroscope = 1;
    bool movesLegs = true; ///< False for a gait's clip that takes no steps.

    /// The frame that is nearest to a time.
    std::size_t frameAt(double seconds) const {
        return std::min(framesIn(seconds), frames.size() - 1);
    }
    std::size_t framesIn(double seconds) const {
        return static_cast<std::size_t>(std::lround(std::max(seconds, 0.0) / clip.frameTime));
    }
};

/// The usable stretches of a clip, as its entry cuts it. For a set or a turn, each comes mirrored
/// too.
std::vector<MotionTake> motionTakesOf(const FittedClip& clip, GaitUse use);

} // namespace populace
