#pragma once

#include "bodies/archetype.h"
#include "bodies/motion/mocap.h"

#include <variant>

namespace populace {

/// A pose being built, with weights from 0 to 1 that tell the later passes what to leave alone.
struct LayeredPose {
    Poser poser;
    float footIkOverride = 0; ///< At 1 the pose places the feet itself.
    float absorbed = 0;       ///< At 1 there is no gaze or lean.
    float gyroscope = 1;      ///< At 1 the head is kept upright.

    void blendToward(const LayeredPose& other, float weight);
};

/// A gesture or a performance.
struct Act {
    std::variant<Gesture, Dance> stock;
    const Mocap* mocap = nullptr; ///< Takes the stock motion's place, on a humanoid.
    double seconds = 0;           ///< Since it began.
};

/// Animation layers that fade gestures and performances in and out over the base pose.
class ActLayers {
public:
    void reset(const std::optional<Act>& act);
    void advance(const std::optional<Act>& act, float seconds);
    /// An imported gesture moves the legs only while the body is `standing`.
    void apply(LayeredPose& layered, const Archetype& archetype, float standing) const;

private:
    struct Layer {
        Act act;
        float weight = 0;
    };

    std::vector<Layer> layers_; ///< The newest last.
};

/// Imported locomotion clips. A null one leaves the stock motion in place.
struct Gaits {
    const Mocap* idle = nullptr;
    const Mocap* walk = nullptr;
    const Mocap* run = nullptr;
    const Mocap* turn = nullptr;
};

/// Blends the locomotion clips by speed. `travelled` is in leg lengths, and drives their playback.
void applyGaits(LayeredPose& layered, const Gaits& gaits, const MotionState& motion,
                double travelled);

/// The clip that has the most weight in `applyGaits` while a body stands or goes straight ahead, as
/// a performance at its time. Nothing if the stock motion has.
std::optional<Act> dominantGait(const Gaits& gaits, const MotionState& motion, double travelled);

} // namespace populace
