#pragma once

#include "audio/mixer.h"
#include "figures/animator.h"
#include "spatial/scenery.h"
#include "world/entities.h"

namespace populace {

/// What a visitor hears of a world: steps, voices, music and emitters, muffled by walls and floors.
class Soundscape {
public:
    explicit Soundscape(Mixer mixer);

    Mixer& mixer() { return mixer_; }

    /// Call once a frame, after the animator has advanced.
    void update(const DisplayState& display, const Animator& animator, RetargetCache& retargetCache,
                const Listener& listener, std::span<const Emitter> emitters, const Assets& assets,
                const Scenery& scenery);

private:
    /// What was last heard of one inhabitant.
    struct SoundState {
        int step = 0;
        int claps = 0;
        std::optional<double> speech;
    };

    void playSoundsOf(const DisplayState& display, const AnimationSelector& animationSelector,
                      Inhabitant one, float phase, const Assets& assets);
    void playSoundsOf(const Emitter& emitter, double seconds, const Assets& assets,
                      std::vector<Loop>& loops);

    Mixer mixer_;
    std::vector<SoundState> heard_;
    std::vector<Voice> started_; ///< The sounds that begin in this frame.
    double seconds_ = 0;
};

} // namespace populace
