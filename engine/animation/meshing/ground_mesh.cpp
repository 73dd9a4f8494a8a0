#include "meshing/ground_mesh.h"

#include "asset/shapes.h"

namespace populace {
namespace {

Mesh groundQuad(const Area& area, float height, Colour colour) {
    const auto corner = [&](float x, float z) { return Vertex{{x, height, z}, colour}; };
    return {{corner(area.low.x, area.low.y), corner(area.low.x, area.high.y),
             corner(area.high.x, area.high.y), corner(area.high.x, area.low.y)},
            {{0, 1, 2}, {0, 2, 3}}};
}

} // namespace

Mesh sheetWithHole(const Area& outer, const Area& inner, float height, Colour colour) {
    const Area hole{outer.nearestTo(inner.low), outer.nearestTo(inner.high)};
    Mesh mesh;
    for (const Area& side :
         {Area{outer.low, {hole.low.x, outer.high.y}}, Area{{hole.high.x, outer.low.y}, outer.high},
          Area{{hole.low.x, outer.low.y}, {hole.high.x, hole.low.y}},
          Area{{hole.low.x, hole.high.y}, {hole.high.x, outer.high.y}}}) {
        append(mesh, groundQuad(side, height, colour));
    }
    return mesh;
}

Mesh groundPlaneMesh(const Area& ground, Colour colour, const Mesh& model) {
    Area covered;
    bool dips = false;
    for (const Vertex& vertex : model.vertices) {
        covered.expandTo(onGround(vertex.position));
        dips = dips || vertex.position.y < -0.01F;
    }
    return dips ? sheetWithHole(ground, covered, 0, colour)
                : groundQuad(ground, model.vertices.empty() ? 0 : -0.02F, colour);
}

} // namespace populace
