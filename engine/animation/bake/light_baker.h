#pragma once

#include "bake/frame_sampling.h"
#include "sdk/writer.h"

namespace populace {

/// Records a run's lamps and its sun.
class LightBaker {
public:
    /// From this tick on, these are the lamps.
    void setLights(std::vector<BakedLight> lights, Tick tick);
    void recordTick(const ShownTick& tick);

    /// A lamp that was edited comes once for each of its settings.
    std::vector<BakedLight> bakeLights(const FrameTimes& range) const;
    BakedSun bakeSun(const FrameTimes& range, Tick firstTick) const;

private:
    struct Span {
        BakedLight baked;
        Tick firstTick = 0;
        std::optional<Tick> endTick;
    };

    std::vector<Span> spans_;
    BakedSun sun_; ///< For each tick.
};

} // namespace populace
