#pragma once

#include "display/animation_selector.h"
#include "figures/figure_cache.h"

#include <unordered_map>

namespace populace {

/// Turns figures into posed instances. It keeps only cosmetic state, such as each gait's phase, so
/// nothing in it can change the world.
class Animator {
public:
    /// Clears all gait phases and blends.
    void reset();
    /// Advances every gait phase to the display state's time.
    void advance(const DisplayState& display);
    void shove(Inhabitant one, Vec2 push);

    /// Adds the figures that the scene's camera sees. Only those that are large on screen get their
    /// own pose and face. It may be called for several views of the same moment.
    void draw(const DisplayState& display, FigureCache& figureCache, RenderScene& scene);

    /// The phase, 0 to 1, of a figure's stride, wing beat or stroke. A foot lands at 0 and at 0.5.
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
