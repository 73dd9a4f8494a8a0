#pragma once

#include "display/display_state.h"
#include "play/static_scenery.h"
#include "scene/render_scene.h"
#include "world/project.h"

namespace populace {

struct State;

/// Draws doors and items, which the static scenery leaves out.
class MovablePropDrawer {
public:
    void setScenery(const Project& project, const State& state, HiddenScenery hidden);
    void draw(const DisplayState& display, RenderScene& scene);

private:
    struct Movable {
        Mesh mesh;                          ///< At the origin.
        std::shared_ptr<const Asset> model; ///< Null for a shape.
        PropPose authored;
        PropPose drawn;
        std::vector<std::shared_ptr<const RenderMesh>> meshes; ///< Rebuilt only when it moves.
    };

    std::vector<Movable> movables_;
};

} // namespace populace
