#include "play/block_drawer.h"

#include "asset/shapes.h"
#include "display/prop_poses.h"

#include <utility>

namespace populace {

void BlockDrawer::draw(const Blocks& blocks, RenderScene& scene) {
    if (std::exchange(drawn_, blocks) != blocks) {
        Mesh mesh;
        for (const BuildingBlock& block : listOf(blocks)) {
            append(mesh, placedAt(blockMesh(block), baseOf(block.cell), 0));
        }
        meshes_ = toRenderMeshes(mesh, Surface::Solid);
    }
    for (const auto& piece : meshes_) {
        scene.batches.push_back({piece, std::vector<Instance>(1), std::vector<Instance>(1)});
    }
}

} // namespace populace
