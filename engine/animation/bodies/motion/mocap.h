#pragma once

#include "anim/poser.h"
#include "asset/asset.h"
#include "retarget/ensemble.h"
#include "retarget/footing.h"

namespace populace {

/// An imported clip, made ready to loop on any humanoid.
struct Mocap {
    Clip clip;                       ///< One loop, on the stock bones and measured from `path`.
    std::vector<FootStates> footing; ///< For each frame.
    RootPath path;                   ///< It has no points unless its performer follows it.
    /// How upright the head is kept. With none, that depends on what the clip is used for.
    std::optional<float> gyroscope;
    ClipPerformance show;
    float rootMotionSpeed = 0; ///< In m/s on a stock body, if applied to the agent.
    /// The outline of all the ground that its hands, feet and head pass over, in all its loops.
    std::vector<Vec2> footprint;

    double loopSeconds() const { return std::max(clip.seconds(), clip.frameTime); }
    /// The time after which it has the same pose and facing again.
    double period() const { return loopSeconds() * path.loops; }
    /// Where a time lies in its loop.
    FrameBlend frameAt(double seconds) const {
        return clip.blendAt(glm::mod(seconds, loopSeconds()) / clip.frameTime);
    }
    /// From the clip's axes to its performer's, in the loop that a time is in.
    float turnAt(double seconds) const {
        return path.turn * static_cast<float>(path.loopAt(seconds)) - path.facing;
    }
};

/// A `HandContact` in the frames and the sides of the clips as they are played.
struct HandHold {
    EnsembleHand hand;
    std::optional<EnsembleHand> other;
    std::optional<Vec3> place;
    FrameRange frames;
};

/// One clip, or several that were captured together.
struct Performance {
    std::vector<Mocap> members;
    std::vector<HandHold> holds;
};

/// The first take leads, and its entry says how all are cut.
Result<Performance> makePerformance(std::span<const FittedClip> takes);

/// When a fitted clip's feet are locked: as its entry lists, or else as they are found.
FootContacts lockedContactsOf(const Clip& fitted, const ClipEntry& entry);

/// Times of a whole clip as times of its cut, with the sides swapped if that is mirrored.
FootContacts contactsInCut(FootContacts contacts, const Clip& whole, const ClipEntry& entry);

/// Gives a humanoid a pose of the stock bones, at its own length of leg.
void applyStockPose(Poser& poser, std::span<const Transform> pose);
/// The same between two frames of a clip.
void applyStockPose(Poser& poser, const Clip& clip, const FrameBlend& at);
/// Returns the footing at that time.
FootStates applyMocap(Poser& poser, const Mocap& mocap, double seconds);

} // namespace populace
