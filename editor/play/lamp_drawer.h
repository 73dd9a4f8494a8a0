#pragma once

#include "play/static_scenery.h"

namespace populace {

/// Adds the light of lamps and street lamps, and the glow of the street lamps' glass. The cartoon
/// look has neither.
class LampDrawer {
public:
    void setScenery(const Project& project, const State& state, HiddenScenery hidden);
    void draw(RenderScene& scene) const;

private:
    std::vector<Light> lights_;
    InstanceBatch lanterns_;
};

} // namespace populace
