#include "play/block_drawer.h"

#include "asset/shapes.h"

#include <utility>

namespace populace {

void BlockDrawer::draw(const Blocks& blocks, RenderScene& scene) {
    // The gap shows where one ends and the next begins.
    constexpr float side = blockSide - 0.015F;
    if (std::exchange(drawn_, blocks) != blocks) {
        Mesh mesh;
        for (const BuildingBlock& block : listOf(blocks)) {
            append(mesh, box(baseOf(block.cell), Vec3(side),
                             blockColours.at(block.colour % blockColours.size())));
        }
        meshes_ = toRenderMeshes(mesh, Surface::Solid);
    }
    for (const auto& piece : meshes_) {
        scene.batches.push_back({piece, std::vector<Instance>(1), std::vector<Instance>(1)});
    }
}

} // namespace populace
