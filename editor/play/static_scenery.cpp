#include "play/static_scenery.h"

#include "asset/shapes.h"
#include "meshing/ground_mesh.h"
#include "props/prop_geometry.h"
#include "props/prop_resolver.h"
#include "sim/state.h"
#include "world/original_ids.h"

#include <utility>

namespace populace {
namespace {

constexpr float horizon = 8000;

/// Hills and clouds, well beyond the ground. The realistic look has its clouds in the sky's shader.
Mesh buildDistantScenery(const Sky& sky, const Area& ground, Random random, Look look) {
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
    if (look == Look::Realistic) {
        std::ranges::for_each(mesh.vertices, [](Vertex& vertex) { vertex.crease = 90; });
        return mesh;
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

struct ModelCopies {
    std::shared_ptr<const Asset> model;
    std::vector<Instance> instances;
};

} // namespace

void StaticScenery::setScenery(const Project& project, const State& state, HiddenScenery hidden) {
    const auto isDrawn = [&](const auto& entity) {
        return !entity.hidden || hidden == HiddenScenery::Drawn;
    };
    Mesh stock;
    Mesh water;
    PropGeometry furniture;
    std::map<std::shared_ptr<const Mesh>, ModelCopies> copies;
    std::vector<std::shared_ptr<const Mesh>> inOrder; // The map's would differ from run to run.
    const auto addProp = [&](const Prop& prop) {
        if (const auto mesh = modelMeshOf(prop, project.assets)) {
            if (!copies.contains(mesh)) {
                inOrder.push_back(mesh);
            }
            copies[mesh].model = project.assets.at(prop.model);
            copies[mesh].instances.push_back(
                {prop.position, radians(prop.heading), prop.scale, prop.scale});
        } else {
            const PropGeometry geometry = buildPropGeometry(prop, project.assets);
            append(prop.isStreetFurniture() ? furniture.visible : stock, geometry.visible);
            append(prop.isStreetFurniture() ? furniture.water : water, geometry.water);
        }
    };
    if (const std::string& model = state.settings.ground.model; project.assets.contains(model)) {
        addProp({.shape = Shape::Model, .model = model});
    }
    for (const auto& [handle, record] : project.world.all(Kind::Wall)) {
        if (const auto wall = resolve<Wall>(*record, state.random[originalIdOf(*record)]);
            isDrawn(wall)) {
            append(stock, meshOf(wall, state.scenery->baseOf(wall)));
        }
    }
    const PropResolver resolveProp(project.world, project.assets, state.random);
    for (const auto& [handle, record] : project.world.all(Kind::Prop)) {
        if (const Prop prop = resolveProp(*record);
            isDrawn(prop) && !prop.moves() && state.forces.body(prop.id) == nullptr) {
            addProp(prop);
        }
    }

    batches_.clear();
    stock_ = toRenderMeshes(stock, Surface::Solid);
    cutStock_.clear();
    const bool lookChanged = std::exchange(look_, state.settings.look) != state.settings.look;
    std::erase_if(models_,
                  [&](const auto& known) { return lookChanged || !copies.contains(known.first); });
    for (const auto& mesh : inOrder) {
        const ModelCopies& placed = copies.at(mesh);
        const auto [known, fresh] = models_.try_emplace(mesh);
        if (fresh) {
            known->second = toRenderMeshes(*mesh, Surface::Solid, placed.model, look_);
        }
        add(known->second, placed.instances);
    }
    const std::vector<Instance> uncut{{.pose = 1}};
    add(toRenderMeshes(furniture.visible, Surface::Solid), uncut);
    addSurroundings(project, state);
    add(toRenderMeshes(water, Surface::Water));
    add(toRenderMeshes(furniture.water, Surface::Water), uncut);
}

void StaticScenery::addSurroundings(const Project& project, const State& state) {
    const Ground& settings = state.settings.ground;
    const Area& ground = state.scenery->ground();
    const auto model = project.assets.find(settings.model);
    const Mesh none;
    // The ground sinks a little, so that it does not z-fight with a model's floor.
    const std::vector<Instance> sunk{{.position = {0, models_.empty() ? 0 : -0.01F, 0}}};
    add(toRenderMeshes(groundPlaneMesh(ground, settings.colour,
                                       model != project.assets.end() ? model->second->mesh : none),
                       settings.paved ? Surface::Paving : Surface::Ground),
        sunk);
    add(toRenderMeshes(
            sheetWithHole(Area::around({0, 0}, horizon), ground, 0, state.settings.sky.country),
            Surface::Ground),
        sunk);
    add(toRenderMeshes(buildDistantScenery(state.settings.sky, ground, state.random, look_),
                       Surface::Cloud));
}

void StaticScenery::add(const RenderMeshes& pieces, const std::vector<Instance>& instances) {
    for (const auto& mesh : pieces) {
        batches_.push_back({mesh, instances,
                            mesh->surface == Surface::Solid ? instances : std::vector<Instance>()});
    }
}

void StaticScenery::draw(RenderScene& scene) {
    const bool cut = scene.camera.cutaway.isOn();
    for (std::size_t i = cutStock_.size(); cut && i < stock_.size(); ++i) {
        const auto piece = std::make_shared<RenderMesh>(*stock_[i]);
        piece->twoSided = true;
        cutStock_.push_back(piece);
    }
    for (const auto& piece : cut ? cutStock_ : stock_) {
        scene.batches.push_back({piece, std::vector<Instance>(1), std::vector<Instance>(1)});
    }
    scene.batches.insert(scene.batches.end(), batches_.begin(), batches_.end());
}

Atmosphere atmosphereOf(const Sky& sky, Colour ground) {
    const float height = radians(sky.sunHeight);
    return {atHeight(direction(radians(sky.sunHeading)) * cosine(height), sine(height)),
            sky.sunlight,
            sky.shade,
            sky.zenith,
            sky.haze,
            sky.outline,
            sky.visibility,
            ground,
            sky.clouds,
            sky.exposure};
}

} // namespace populace
