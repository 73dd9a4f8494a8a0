#pragma once

#include "bodies/actor.h"
#include "display/display_state.h"
#include "display/retarget_cache.h"

// Chooses the gaze, gestures and speech with which an inhabitant shows what it feels. They are
// cosmetic: they follow from the frame alone, and no other inhabitant senses them.

namespace populace {

class AnimationSelector {
public:
    explicit AnimationSelector(const DisplayState& display);

    struct ActiveGesture {
        Gesture gesture = Gesture::Wave;
        double began = 0;
    };

    std::optional<ActiveGesture> gestureOf(Inhabitant one) const;
    /// The time at which it began to speak or cry out, if it is doing so.
    std::optional<double> speechOf(Inhabitant one) const;

    /// Its gesture or performance.
    std::optional<Act> actOf(Inhabitant one, RetargetCache& retargetCache) const;
    AnimationInput animationInputOf(Inhabitant one, RetargetCache& retargetCache) const;

private:
    /// The nearest of these that is ahead of it and within a distance, or `nobody`.
    Inhabitant nearestAhead(Inhabitant one, std::span<const Inhabitant> others, float within) const;
    Inhabitant watchedPerformer(Inhabitant one) const;
    std::optional<ActiveGesture> occasionalGesture(Inhabitant one, double since,
                                                   std::span<const Gesture> choices) const;
    void chooseGaze(Inhabitant one, AnimationInput& animationInput) const;

    const DisplayState& display_;
    std::vector<Inhabitant> visitors_;
    std::vector<Inhabitant> performers_;
};

/// The ground height function for a body's foot IK. For an airborne body it is the body's own
/// height.
GroundHeight floorFor(const AnimationInput& animationInput, const DisplayState& display);

} // namespace populace
