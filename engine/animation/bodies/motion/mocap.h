#pragma once

#include "anim/poser.h"
#include "asset/asset.h"
#include "retarget/entry_fit.h"

namespace populace {

/// An imported clip, made ready to loop on any humanoid.
struct Mocap {
    Clip clip;       ///< On the stock humanoid's bones.
    float speed = 0; ///< In leg lengths a second, at which its feet do not slide.
    /// How upright the head is kept. With none, that depends on what the clip is used for.
    std::optional<float> gyroscope;
    ClipPerformance show;
    float rootMotionSpeed = 0; ///< In m/s on a stock body, if applied to the agent.
    float seamError = 0;       ///< Measured before the loop blend.
    std::vector<Vec2> footprint;
};

/// `fit` is on the stock bones.
Mocap makeMocap(const Fit& fit, const ClipEntry& entry);
Result<Mocap> makeMocap(const Asset& asset, const ClipEntry& entry = {});

/// Poses a humanoid's bones from a pose of the stock bones.
void applyStockPose(Poser& poser, std::span<const Transform> pose);
void applyMocap(Poser& poser, const Mocap& mocap, double seconds);

} // namespace populace
