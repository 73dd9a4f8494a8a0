#include "bake/scenery.h"

#include "core/language.h"
#include "meshing/area_mesh.h"
#include "meshing/ground_mesh.h"
#include "meshing/lights.h"
#include "meshing/link_mesh.h"
#include "meshing/normals.h"
#include "props/prop_geometry.h"
#include "props/prop_resolver.h"
#include "world/original_ids.h"

namespace populace {
namespace {

Mesh asWater(Mesh mesh) {
    for (Vertex& vertex : mesh.vertices) {
        vertex.opacity = 140;
    }
    return mesh;
}

/// Adds normals if the mesh has creases, and the model's materials if the world has that model.
BakedMesh withNormalsAndMaterials(std::string name, Mesh mesh, const std::string& model,
                                  const Assets& assets) {
    const auto found = assets.find(model);
    return {std::move(name), computeNormals(std::move(mesh), Uncreased::Flat).mesh,
            found != assets.end() ? found->second : nullptr};
}

/// In the order of their ids, so that the order in the world's file changes nothing.
template <class Entity>
std::vector<Entity> entitiesOf(Kind kind, const Project& project, const State& state) {
    std::vector<Entity> entities;
    for (const auto& [handle, record] : project.world.all(kind)) {
        entities.push_back(resolve<Entity>(*record, state.random[originalIdOf(*record)]));
    }
    std::ranges::sort(entities, {}, &Entity::id);
    return entities;
}

} // namespace

Result<std::vector<BakedMesh>> bakedScenery(const Project& project, const State& state) {
    std::vector<BakedMesh> scenery;
    std::size_t triangles = 0;
    const auto add = [&](BakedMesh part) {
        triangles += part.mesh.triangles.size();
        if (!part.mesh.triangles.empty()) {
            scenery.push_back(std::move(part));
        }
    };
    const Ground& ground = state.settings.ground;
    const auto model = project.assets.find(ground.model);
    Mesh terrain = model == project.assets.end() ? Mesh() : model->second->mesh;
    add({"ground", groundPlaneMesh(state.scenery->ground(), ground.colour, terrain)});
    add(withNormalsAndMaterials("terrain", std::move(terrain), ground.model, project.assets));
    for (const Wall& wall : entitiesOf<Wall>(Kind::Wall, project, state)) {
        add({wall.id, meshOf(wall, state.scenery->baseOf(wall))});
    }
    add({"areas", colouredAreasMesh(project.world, *state.scenery, state.random)});
    for (const PlacedLink& link : state.scenery->links()) {
        add({link.id, linkMesh(link)});
    }
    const PropResolver resolveProp(project.world, project.assets, state.random);
    for (const Prop& authored : entitiesOf<Prop>(Kind::Prop, project, state)) {
        const Prop prop = resolveProp(*project.world.find(Kind::Prop, authored.id));
        PropGeometry geometry = buildPropGeometry(prop, project.assets);
        add(withNormalsAndMaterials(prop.id, std::move(geometry.visible),
                                    prop.shape == Shape::Model ? prop.model : "", project.assets));
        add({prop.id + ":water", asWater(std::move(geometry.water))});
        if (triangles > maxTriangles) {
            return error(say("the scenery is over the limit of {} triangles in an export; "
                             "use fewer or simpler props",
                             maxTriangles));
        }
    }
    return scenery;
}

std::vector<BakedLight> bakedLights(const Project& project, const State& state) {
    std::vector<BakedLight> lights;
    if (state.settings.look == Look::Cartoon) {
        return lights;
    }
    for (const Lamp& lamp : entitiesOf<Lamp>(Kind::Lamp, project, state)) {
        lights.push_back({lamp.id, lightOf(lamp)});
    }
    for (const Prop& prop : entitiesOf<Prop>(Kind::Prop, project, state)) {
        if (const auto light = lightOf(prop)) {
            lights.push_back({prop.id + ":light", *light});
        }
    }
    return lights;
}

BakedFigure bakedLiftCar(const PlacedLink& lift) {
    BakedMesh car{"car", liftCarMesh()};
    car.skin.assign(car.mesh.vertices.size(), {{0}, {1}});
    BakedFigure figure{
        lift.id + ":car", {{"floor"}}, {{std::make_shared<const BakedMesh>(std::move(car))}}};
    figure.clip.name = "run";
    figure.clip.joints = 1;
    figure.clip.frameTime = 1.0 / ticksPerSecond;
    return figure;
}

} // namespace populace
