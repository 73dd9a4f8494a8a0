#pragma once

#include "display/display_state.h"
#include "figures/meshes.h"
#include "play/static_scenery.h"
#include "world/project.h"

namespace populace {

struct State;

/// Draws the props that force fields move, their strings, and food. The static scenery leaves them
/// out.
class PhysicsPropDrawer {
public:
    void setScenery(const Project& project, const State& state, HiddenScenery hidden);
    void draw(const DisplayState& display, RenderScene& scene);

private:
    struct PropMesh {
        std::string id;
        Mesh mesh;                          ///< Centred on the origin, and unrotated.
        std::shared_ptr<const Asset> model; ///< Null for a shape.
    };

    void rebuildMeshes(const DisplayState& display, Look look);

    std::vector<PropMesh> props_;
    Dynamics authored_;
    RenderMeshes meshes_;
    bool showsAuthored_ = false;
};

} // namespace populace
