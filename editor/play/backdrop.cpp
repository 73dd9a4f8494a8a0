#include "play/backdrop.h"

#include "asset/shapes.h"

namespace populace {
namespace {

constexpr Colour meadow = rgb(0x8fa968);
constexpr float horizon = 8000;

Mesh sheet(const Area& area, float height, Colour colour) {
    const auto corner = [&](float x, float z) { return Vertex{{x, height, z}, colour}; };
    return {{corner(area.low.x, area.low.y), corner(area.low.x, area.high.y),
             corner(area.high.x, area.high.y), corner(area.high.x, area.low.y)},
            {{0, 1, 2}, {0, 2, 3}}};
}

Mesh sheetWithHole(const Area& outer, const Area& inner, float height, Colour colour) {
    const Area hole{outer.nearestTo(inner.low), outer.nearestTo(inner.high)};
    Mesh mesh;
    for (const Area& side :
         {Area{outer.low, {hole.low.x, outer.high.y}}, Area{{hole.high.x, outer.low.y}, outer.high},
          Area{{hole.low.x, outer.low.y}, {hole.high.x, hole.low.y}},
          Area{{hole.low.x, hole.high.y}, {hole.high.x, outer.high.y}}}) {
        append(mesh, sheet(side, height, colour));
    }
    return mesh;
}

} // namespace

std::vector<std::pair<Handle, Mesh>> solidMeshes(const Project& project, const State& state) {
    std::vector<std::pair<Handle, Mesh>> meshes;
    for (const auto& [handle, record] : project.world.all(Kind::Wall)) {
        meshes.emplace_back(handle,
                            meshOf(resolve<Wall>(*record, state.random[record->text(idKey)]),
                                   state.scenery->terrain()));
    }
    for (const auto& [handle, record] : project.world.all(Kind::Prop)) {
        meshes.emplace_back(
            handle,
            meshOf(resolve<Prop>(*record, state.random[record->text(idKey)]), project.assets));
    }
    return meshes;
}

Backdrop backdropOf(const Project& project, const State& state) {
    const Area& ground = state.scenery->ground();
    const Ground& settings = state.settings.ground;
    Backdrop backdrop{sheet(ground, 0, settings.colour),
                      sheetWithHole(Area::around({0, 0}, horizon), ground, 0, meadow)};
    if (const auto model = project.assets.find(settings.model); model != project.assets.end()) {
        backdrop.solids = model->second->mesh;
        Area covered;
        for (const Vertex& vertex : backdrop.solids.vertices) {
            covered.include(onGround(vertex.position));
        }
        // The paving must neither cover a hollow nor flicker through the model's level parts.
        const bool dips = std::ranges::any_of(backdrop.solids.vertices, [](const Vertex& vertex) {
            return vertex.position.y < -0.01F;
        });
        backdrop.paving = dips ? sheetWithHole(ground, covered, 0, settings.colour)
                               : sheet(ground, -0.02F, settings.colour);
    }
    for (const auto& [handle, mesh] : solidMeshes(project, state)) {
        append(backdrop.solids, mesh);
    }
    return backdrop;
}

} // namespace populace
