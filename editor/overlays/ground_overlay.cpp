#include "overlays/ground_overlay.h"

#include "spatial/scenery.h"

namespace populace {

void GroundOverlay::addTriangle(const std::array<Vec3, 3>& corners, Colour colour) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Vec3& corner : corners) {
        mesh.vertices.push_back({corner, colour});
    }
    mesh.triangles.push_back({first, first + 1, first + 2});
}

void GroundOverlay::addCell(const Vec3& middle, float side, float lift, Colour colour,
                            const Scenery& scenery) {
    const auto corner = [&](float x, float z) {
        const Vec3 level = middle + Vec3(x, 0, z) * side / 2.F;
        const Vec3 floor = scenery.onFloor(level);
        // A corner that is past the edge of its floor stays level.
        return (std::abs(floor.y - level.y) <= side ? floor : level) + Vec3(0, lift, 0);
    };
    const Vec3 low = corner(-1, -1);
    const Vec3 high = corner(1, 1);
    addTriangle({low, corner(-1, 1), high}, colour);
    addTriangle({low, high, corner(1, -1)}, colour);
}

void GroundOverlay::finish() {
    std::ranges::stable_sort(mesh.triangles, {}, [&](const Triangle& corners) {
        return mesh.vertices[corners.front()].position.y;
    });
    meshes = mesh.vertices.empty() ? RenderMeshes() : toRenderMeshes(mesh, Surface::Ground);
}

} // namespace populace
