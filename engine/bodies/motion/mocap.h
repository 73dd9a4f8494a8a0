#pragma once

#include "anim/poser.h"
#include "asset/asset.h"
#include "core/result.h"

namespace populace {

/// An imported clip, made ready to loop on any humanoid.
struct Mocap {
    Clip clip;       ///< On the stock humanoid's bones, and on the spot.
    float speed = 0; ///< At which its planted feet would stay put, in leg's lengths a second.
    /// How upright the head is kept. With none, that depends on what the clip is used for.
    std::optional<float> gyroscope;
};

Result<Mocap> mocapOf(const Asset& asset);

/// Replaces the pose of a humanoid's bones.
void play(Poser& poser, const Mocap& mocap, double seconds);

} // namespace populace
