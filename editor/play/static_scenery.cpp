#include "play/static_scenery.h"

#include "asset/shapes.h"
#include "figures/meshes.h"
#include "meshing/ground_mesh.h"
#include "props/prop_geometry.h"
#include "sim/state.h"
#include "world/original_ids.h"

namespace populace {
namespace {

constexpr float horizon = 8000;

/// Hills and clouds, well beyond the ground.
Mesh buildDistantScenery(const Sky& sky, const Area& ground, Random random) {
    const float reach = 500 + glm::length(ground.size());
    Mesh mesh;
    constexpr std::uint64_t hills = 26;
    for (std::uint64_t i = 0; i < hills; ++i) {
        const Random hill = random["hill"][i];
        const float far = hill[0].between(1, 1.6F);
        const Vec3 size = reach * Vec3(0.7F, far * hill[1].between(0.08F, 0.2F), 0.7F);
        append(mesh,
               ball(atHeight(direction(2 * pi * static_cast<float>(i) / hills) * far * reach,
                             -0.6F * size.y),
                    size, mix(mix(sky.country, sky.zenith, 0.25F * far), sky.haze, 0.35F * far),
                    12));
    }
    for (std::uint64_t i = 0; static_cast<float>(i) < 36 * sky.clouds; ++i) {
        const Random cloud = random["cloud"][i];
        const float heading = 2.4F * static_cast<float>(i);
        const float puff = reach * cloud[0].between(0.05F, 0.1F);
        const Vec3 middle = atHeight(direction(heading) * reach * cloud[1].between(0.9F, 1.5F),
                                     reach * cloud[2].between(0.16F, 0.55F));
        for (const float along : {-1.5F, -0.7F, 0.1F, 0.8F, 1.5F}) {
            append(mesh,
                   ball(middle + atHeight(rightOf(direction(heading)) * along * puff, 0),
                        puff * Vec3(1.6F, 1.15F - 0.4F * std::abs(along), 1.6F), rgb(0xffffff), 9));
        }
    }
    return mesh;
}

template <class Entity>
std::vector<std::pair<Handle, Entity>> entitiesOf(Kind kind, const Project& project,
                                                  const State& state) {
    std::vector<std::pair<Handle, Entity>> entities;
    for (const auto& [handle, record] : project.world.all(kind)) {
        entities.emplace_back(handle,
                              resolve<Entity>(*record, state.random[originalIdOf(*record)]));
    }
    return entities;
}

} // namespace

std::vector<std::pair<Handle, Mesh>> solidMeshes(const Project& project, const State& state) {
    std::vector<std::pair<Handle, Mesh>> meshes;
    for (const auto& [handle, wall] : entitiesOf<Wall>(Kind::Wall, project, state)) {
        meshes.emplace_back(handle, meshOf(wall, state.scenery->baseOf(wall)));
    }
    for (const auto& [handle, prop] : entitiesOf<Prop>(Kind::Prop, project, state)) {
        PropGeometry geometry = buildPropGeometry(prop, project.assets);
        append(geometry.visible, geometry.water);
        meshes.emplace_back(handle, std::move(geometry.visible));
    }
    return meshes;
}

std::vector<InstanceBatch> buildStaticScenery(const Project& project, const State& state) {
    const Ground& settings = state.settings.ground;
    Mesh own;
    Mesh water;
    std::map<std::string, Mesh> imported; // By model, since each has its own images.
    if (const auto model = project.assets.find(settings.model); model != project.assets.end()) {
        imported[settings.model] = model->second->mesh;
    }
    const Area& ground = state.scenery->ground();
    const Mesh paving = groundPlaneMesh(ground, settings.colour,
                                        imported.empty() ? Mesh() : imported.begin()->second);
    for (const auto& [handle, wall] : entitiesOf<Wall>(Kind::Wall, project, state)) {
        append(own, meshOf(wall, state.scenery->baseOf(wall)));
    }
    for (const auto& [handle, prop] : entitiesOf<Prop>(Kind::Prop, project, state)) {
        if (prop.moves() || state.forces.body(prop.id) != nullptr) {
            continue;
        }
        const PropGeometry geometry = buildPropGeometry(prop, project.assets);
        append(prop.shape == Shape::Model && project.assets.contains(prop.model)
                   ? imported[prop.model]
                   : own,
               geometry.visible);
        append(water, geometry.water);
    }

    std::vector<InstanceBatch> batches;
    const auto add = [&](const RenderMeshes& pieces) {
        for (const auto& mesh : pieces) {
            batches.push_back({mesh, std::vector<Instance>(1),
                               std::vector<Instance>(mesh->surface == Surface::Solid ? 1 : 0)});
        }
    };
    add(toRenderMeshes(own, Surface::Solid));
    for (const auto& [id, mesh] : imported) {
        add(toRenderMeshes(mesh, Surface::Solid, project.assets.at(id)->images, true));
    }
    add(toRenderMeshes(paving, settings.paved ? Surface::Paving : Surface::Ground));
    add(toRenderMeshes(
        sheetWithHole(Area::around({0, 0}, horizon), ground, 0, state.settings.sky.country),
        Surface::Ground));
    add(toRenderMeshes(buildDistantScenery(state.settings.sky, ground, state.random),
                       Surface::Cloud));
    add(toRenderMeshes(water, Surface::Water));
    return batches;
}

Atmosphere atmosphereOf(const Sky& sky) {
    const float height = radians(sky.sunHeight);
    return {atHeight(direction(radians(sky.sunHeading)) * cosine(height), sine(height)),
            sky.sunlight,
            sky.shade,
            sky.zenith,
            sky.haze,
            sky.outline,
            sky.visibility};
}

} // namespace populace
