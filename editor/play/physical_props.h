#pragma once

#include "figures/meshes.h"
#include "sim/state.h"
#include "staging/showing.h"

namespace populace {

/// Draws the props that fields move, which the backdrop leaves out, and their strings.
class PhysicsPropDrawer {
public:
    void setScenery(const Project& project, const State& state);
    void draw(const DisplayState& display, RenderScene& scene);

private:
    struct PropMesh {
        std::string id;
        Mesh mesh;                          ///< About its middle, with no heading.
        std::shared_ptr<const Asset> model; ///< Null for a shape.
    };

    void rebuildMeshes(const Dynamics& dynamics, float ticksAgo);

    std::vector<PropMesh> props_;
    Dynamics authored_;
    RenderMeshes meshes_;
    bool showsAuthored_ = false;
};

} // namespace populace
