#pragma once

#include "bodies/breed.h"
#include "bodies/motion/mocap.h"

#include <variant>

namespace populace {

/// A pose under way, with what the later steps must leave to it. Each share runs from 0 to 1.
struct Draft {
    Poser poser;
    float ownSteps = 0;  ///< It places the feet itself.
    float absorbed = 0;  ///< It takes no notice of what is round it.
    float gyroscope = 1; ///< The head is kept upright.

    void blendToward(const Draft& other, float weight);
};

/// A gesture or a performance.
struct Act {
    std::variant<Gesture, Dance> stock;
    const Mocap* mocap = nullptr; ///< Takes the stock motion's place, on a humanoid.
    double seconds = 0;           ///< Since it began.
};

/// Fades acts in and out over a body's carriage.
class Acts {
public:
    void settle(const std::optional<Act>& act);
    void advance(const std::optional<Act>& act, float seconds);
    /// Only while it is `standing` does an imported gesture get the legs.
    void apply(Draft& draft, const Breed& breed, float standing) const;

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
void applyGaits(Draft& draft, const Gaits& gaits, const Bearing& bearing, double travelled);

} // namespace populace
