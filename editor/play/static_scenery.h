#pragma once

#include "figures/meshes.h"
#include "world/project.h"
#include "world/sky.h"

namespace populace {

struct State;

/// Whether the walls and props that their author has hidden are drawn.
enum class HiddenScenery : bool { Drawn, LeftOut };

/// Draws all static geometry, out to the horizon. Models are drawn as instances, so an edit does
/// not convert or upload them again.
class StaticScenery {
public:
    void setScenery(const Project& project, const State& state, HiddenScenery hidden);
    void draw(RenderScene& scene);

private:
    void add(const RenderMeshes& pieces,
             const std::vector<Instance>& instances = std::vector<Instance>(1));
    void addSurroundings(const Project& project, const State& state);

    std::vector<InstanceBatch> batches_; ///< All but `stock_`.
    std::map<std::shared_ptr<const Mesh>, RenderMeshes> models_;
    Look look_ = Look::Cartoon; ///< That the models were converted for.
    RenderMeshes stock_;        ///< Walls, and the stock shapes that are not street furniture.
    /// The same with their back faces, which a cutaway lays open. Made when first needed.
    RenderMeshes cutStock_;
};

Atmosphere atmosphereOf(const Sky& sky, Colour ground = rgb(0x808080));

} // namespace populace
