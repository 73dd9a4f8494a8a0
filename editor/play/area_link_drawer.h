#pragma once

#include "figures/meshes.h"
#include "play/static_scenery.h"
#include "spatial/placed_link.h"
#include "world/project.h"

namespace populace {

struct State;

/// Draws the coloured areas, and the ladders, escalators and lifts.
class AreaLinkDrawer {
public:
    void setScenery(const Project& project, const State& state, HiddenScenery hidden);
    void draw(double seconds, RenderScene& scene) const;

private:
    RenderMeshes areas_;
    RenderMeshes links_;
    RenderMeshes car_;
    std::vector<PlacedLink> lifts_;
};

} // namespace populace
