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

    /// Its gesture, performance or posture. Hand contacts are solved only for one that is seen
    /// `closely`.
    std::optional<Act> actOf(Inhabitant one, RetargetCache& retargetCache, bool closely) const;
    AnimationInput animationInputOf(Inhabitant one, RetargetCache& retargetCache) const;

private:
    /// The nearest of these that is ahead of it and within a distance, or `nobody`.
    Inhabitant nearestAhead(Inhabitant one, std::span<const Inhabitant> others, float within) const;
    Inhabitant watchedPerformer(Inhabitant one) const;
    /// When the present sentence of one who talks began.
    double talkBegan(Inhabitant one) const;
    std::optional<ActiveGesture> occasionalGesture(Inhabitant one, double since,
                                                   std::span<const Gesture> choices) const;
    /// Gives an act a clip, or with none that of the inhabitant's routine or role.
    Act withClip(Act act, Inhabitant one, const std::string* clip, RetargetCache& retargetCache,
                 bool closely) const;
    void chooseGaze(Inhabitant one, AnimationInput& animationInput) const;

    const DisplayState& display_;
    std::vector<Inhabitant> visitors_;
    std::vector<Inhabitant> performers_;
};

/// Whether it performs for others, with music, and does not just play the clip of an activity.
bool isShowing(const DisplayState& display, Inhabitant one);

/// The performance of an inhabitant's routine or role, and which of its members that is. It is null
/// if there is no clip.
std::pair<const Performance*, std::size_t> performanceOf(const Roster& roster, Inhabitant one,
                                                         ClipCache& clipCache);

/// The ground height function for a body's foot IK. For an airborne body it is the body's own
/// height.
GroundHeight floorFor(const AnimationInput& animationInput, const DisplayState& display);

} // namespace populace
