#include "overlays/ground_overlay.h"

namespace populace {

void GroundOverlay::addPatch(const Area& area, Colour colour, const Scenery& scenery, float above) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Vec2 corner :
         {area.low, Vec2(area.low.x, area.high.y), area.high, Vec2(area.high.x, area.low.y)}) {
        mesh.vertices.push_back(
            {atHeight(corner, scenery.floorNear(atHeight(corner, 0)) + above), colour});
    }
    mesh.triangles.push_back({first, first + 1, first + 2});
    mesh.triangles.push_back({first, first + 2, first + 3});
}

} // namespace populace
