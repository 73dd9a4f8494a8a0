#pragma once

#include "asset/asset.h"
#include "asset/gestures.h"

namespace populace {

/// One of a figure's own clips that it can travel by.
struct OwnGait {
    const NamedGesture* gesture = nullptr;
    GaitKind kind = GaitKind::Walk;
    double period = 1;  ///< The seconds that one loop takes.
    float speed = 0;    ///< At which its feet do not slide, or else a usual one for its kind.
    bool paced = false; ///< Whether that speed was measured.

    /// Loops a second, at a speed.
    double frequencyAt(float ownSpeed) const;
};

/// The gaits among an asset's gestures, which must outlive them. A creature with only one clip
/// travels by that. `scale` takes the asset's units to those of the speeds, in which the figure is
/// about as large as a person.
std::vector<OwnGait> findOwnGaits(const Asset& asset, bool isCreature, float scale);

/// The gait whose speed is nearest, among those for the air or water or else those for the ground.
/// Null if there is none.
const OwnGait* chooseGait(std::span<const OwnGait> gaits, float speed, bool airborne);

} // namespace populace
