#include "overlays/ground_overlay.h"

namespace populace {

void GroundOverlay::addTriangle(const std::array<Vec3, 3>& corners, Colour colour) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Vec3& corner : corners) {
        mesh.vertices.push_back({corner, colour});
    }
    mesh.triangles.push_back({first, first + 1, first + 2});
}

void GroundOverlay::finish() {
    std::ranges::stable_sort(mesh.triangles, {}, [&](const Triangle& corners) {
        return mesh.vertices[corners.front()].position.y;
    });
    meshes = mesh.vertices.empty() ? RenderMeshes() : toRenderMeshes(mesh, Surface::Ground);
}

} // namespace populace
