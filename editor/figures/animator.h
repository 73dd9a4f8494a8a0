#pragma once

#include "figures/wardrobe.h"
#include "staging/manners.h"

#include <unordered_map>

namespace populace {

/// Turns figures into posed instances. It remembers only what is cosmetic, such as where each is
/// in its stride, so nothing in it can change the world.
class Animator {
public:
    /// Forgets every stride and blend.
    void reset();
    /// Moves every stride on to the showing's time.
    void advance(const DisplayState& display);
    void shove(Inhabitant one, Vec2 push);

    /// Adds the figures that the picture's camera sees. Only those that are large in it get a pose
    /// and a face of their own. It may be called for several pictures of one moment.
    void draw(const DisplayState& display, FigureCache& figureCache, RenderScene& scene);

    /// Of its stride, wing beat or stroke. A foot lands at 0 and at a half.
    float phaseOf(Inhabitant one) const { return one < phases_.size() ? phases_[one] : 0; }

private:
    const Actor& actorFor(const DisplayState& display, Inhabitant one, const Archetype& archetype,
                          const AnimationInput& animationInput);

    struct CachedActor {
        std::unique_ptr<Actor> actor;
        double lastSeen = 0;
    };

    std::vector<float> phases_;
    std::unordered_map<Inhabitant, CachedActor> actors_;
    double seconds_ = 0;
    unsigned assetRevision_ = 0;
};

} // namespace populace
