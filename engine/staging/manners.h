#pragma once

#include "bodies/actor.h"
#include "staging/repertoire.h"
#include "staging/showing.h"

// The glances, gestures and words with which an inhabitant shows what it feels. They follow from
// the frame alone, and no other inhabitant senses them.

namespace populace {

class Manners {
public:
    explicit Manners(const Showing& showing);

    struct Gesturing {
        Gesture gesture = Gesture::Wave;
        double began = 0;
    };

    std::optional<Gesturing> gestureOf(Inhabitant one) const;
    /// When it began to speak or cry out, if it is doing so.
    std::optional<double> speechOf(Inhabitant one) const;

    Prompt promptOf(Inhabitant one, Repertoire& repertoire) const;

private:
    /// The nearest of these that is ahead of it and within a distance, or `nobody`.
    Inhabitant nearestAhead(Inhabitant one, std::span<const Inhabitant> others, float within) const;
    Inhabitant watchedPerformer(Inhabitant one) const;
    std::optional<Gesturing> nowAndThen(Inhabitant one, double since,
                                        std::span<const Gesture> choices) const;
    void lookAbout(Inhabitant one, Prompt& prompt) const;
    std::optional<Act> actOf(Inhabitant one, Repertoire& repertoire) const;

    const Showing& showing_;
    std::vector<Inhabitant> visitors_;
    std::vector<Inhabitant> performers_;
};

/// What a body's feet feel for. One in the air has no ground to reach down to.
Floor floorFor(const Prompt& prompt, const Showing& showing);

} // namespace populace
