#pragma once

#include "bodies/breed.h"
#include "bodies/motion/mocap.h"

#include <variant>

namespace populace {

/// A pose under way, with what the later steps must leave to it. Each share runs from 0 to 1.
struct LayeredPose {
    Poser poser;
    float footIkOverride = 0; ///< It places the feet itself.
    float absorbed = 0;       ///< It takes no notice of what is round it.
    float gyroscope = 1;      ///< The head is kept upright.

    void blendToward(const LayeredPose& other, float weight);
};

/// A gesture or a performance.
struct Act {
    std::variant<Gesture, Dance> stock;
    const Mocap* mocap = nullptr; ///< Takes the stock motion's place, on a humanoid.
    double seconds = 0;           ///< Since it began.
};

/// Fades acts in and out over a body's carriage.
class ActLayers {
public:
    void reset(const std::optional<Act>& act);
    void advance(const std::optional<Act>& act, float seconds);
    /// Only while it is `standing` does an imported gesture get the legs.
    void apply(LayeredPose& layered, const Archetype& archetype, float standing) const;

private:
    struct Layer {
        Act act;
        float weight = 0;
    };

    std::vector<Layer> layers_; ///< The newest last.
};

/// Imported clips to get about with. Each that is null leaves the stock motion.
struct Gaits {
    const Mocap* idle = nullptr;
    const Mocap* walk = nullptr;
    const Mocap* run = nullptr;
    const Mocap* turn = nullptr;
};

/// Blends them by speed. `travelled` is in leg's lengths, and sets how far each has played.
void applyGaits(LayeredPose& layered, const Gaits& gaits, const MotionState& motion,
                double travelled);

} // namespace populace
