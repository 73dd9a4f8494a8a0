#pragma once

#include "bodies/archetype.h"
#include "bodies/motion/hand_contacts.h"
#include "world/feeling_band.h"

#include <variant>

namespace populace {

/// A pose being built, with weights from 0 to 1 that tell the later passes what to leave alone.
struct LayeredPose {
    Poser poser;
    float footIkOverride = 0;          ///< At 1 the pose places the feet itself.
    float absorbed = 0;                ///< At 1 there is no gaze or lean.
    float gyroscope = 1;               ///< At 1 the head is kept upright.
    std::optional<FootStates> footing; ///< If its legs are mostly those of captured motion.
    HandGoals hands;

    void blendToward(const LayeredPose& other, float weight);
};

/// A gesture, a performance, or the posture of a feeling.
struct Act {
    std::variant<Gesture, Dance, FeelingBand> stock;
    const Mocap* mocap = nullptr;             ///< Takes the stock motion's place, on a humanoid.
    double seconds = 0;                       ///< How far into it the body is.
    std::shared_ptr<const SolvedHolds> holds; ///< For this body, if the clip has any.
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

} // namespace populace
