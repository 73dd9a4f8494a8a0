#pragma once

#include "anim/poser.h"
#include "asset/asset.h"
#include "bodies/motion/clip_entry.h"
#include "retarget/retarget.h"

namespace populace {

/// An imported clip, made ready to loop on any humanoid.
struct Mocap {
    Clip clip;       ///< On the stock humanoid's bones.
    float speed = 0; ///< At which its planted feet would stay put, in leg's lengths a second.
    /// How upright the head is kept. With none, that depends on what the clip is used for.
    std::optional<float> gyroscope;
    ClipPerformance show;
    float rootMotionSpeed = 0; ///< At which a stock body that performs it is to go ahead, in m/s.
    float seamError = 0;       ///< Before its end was eased into its beginning.
    std::vector<Vec2> footprint;
};

/// The humanoid's bones alone, in the stock body's proportions.
const Rig& stockBones();

/// What a joint is called in a `BoneEdit`.
std::string jointLabel(const Rig& rig, std::size_t joint);

/// The whole clip on some bones, as its entry says to read and map it.
Result<Fit> fitEntry(const Asset& asset, const ClipEntry& entry, const Rig& bones = stockBones());

/// A fitted clip, trimmed, retimed and mirrored as its entry says, with its travel.
Clip applyCut(Clip fitted, const ClipEntry& entry);

/// `fit` is on the stock bones.
Mocap makeMocap(const Fit& fit, const ClipEntry& entry);
Result<Mocap> makeMocap(const Asset& asset, const ClipEntry& entry = {});

/// How long one loop takes, near enough, and without fitting it.
double loopDuration(const Asset& asset, const ClipEntry& entry);

/// Replaces the pose of a humanoid's bones with one of the stock bones.
void applyStockPose(Poser& poser, std::span<const Transform> pose);
void applyMocap(Poser& poser, const Mocap& mocap, double seconds);

} // namespace populace
