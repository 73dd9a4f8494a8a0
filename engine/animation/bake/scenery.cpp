#include "bake/scenery.h"

#include "meshing/area_mesh.h"
#include "meshing/ground_mesh.h"
#include "meshing/lights.h"
#include "meshing/link_mesh.h"
#include "meshing/normals.h"
#include "props/prop_geometry.h"
#include "props/prop_resolver.h"
#include "world/original_ids.h"

#include <bit>

namespace populace {
namespace {

Mesh asWater(Mesh mesh) {
    for (Vertex& vertex : mesh.vertices) {
        vertex.opacity = 140;
    }
    return mesh;
}

using PropParts = std::vector<std::shared_ptr<const BakedMesh>>;

/// Adds normals if the mesh has creases. `model` may be null.
BakedMesh withNormalsAndMaterials(std::string name, Mesh mesh, std::shared_ptr<const Asset> model) {
    return {std::move(name), computeNormals(std::move(mesh), Uncreased::Flat).mesh,
            std::move(model)};
}

/// Makes the meshes of props, and gives copies the same ones.
class PropMeshes {
public:
    explicit PropMeshes(const Assets& assets) : assets_(assets) {}

    /// In its own axes. A model is not scaled, and goes without the parts that are `taken`.
    PropParts of(Prop prop, bool isWhole, const std::set<std::string>& taken) {
        if (const auto mesh = modelMeshOf(prop, assets_)) {
            PropParts& parts = models_[mesh];
            if (parts.empty()) {
                const auto& model = assets_.at(prop.model);
                parts = isWhole ? namedPartsOf(model, taken)
                                : PropParts{shared(withNormalsAndMaterials("", *mesh, model))};
            }
            return parts;
        }
        prop.position = {};
        prop.heading = 0;
        PropGeometry geometry = buildPropGeometry(prop, assets_);
        PropParts parts{shared(withNormalsAndMaterials("", std::move(geometry.visible), nullptr)),
                        shared({"water", asWater(std::move(geometry.water))})};
        std::erase_if(parts, [](const auto& part) { return part->mesh.triangles.empty(); });
        return parts;
    }

private:
    static PropParts namedPartsOf(const std::shared_ptr<const Asset>& model,
                                  const std::set<std::string>& taken) {
        const Mesh lit = computeNormals(model->mesh, Uncreased::Flat).mesh;
        std::vector<std::string_view> names(lit.triangles.size());
        for (const MeshPart& part : model->parts) {
            std::fill_n(names.begin() + part.first, part.count, part.name);
        }
        std::map<std::string_view, std::pair<Mesh, std::map<std::uint32_t, std::uint32_t>>> pieces;
        for (std::size_t i = 0; i < names.size(); ++i) {
            auto& [mesh, newIndices] = pieces[names[i]];
            for (std::uint32_t& corner : mesh.triangles.emplace_back(lit.triangles[i])) {
                const auto [known, isNew] =
                    newIndices.try_emplace(corner, static_cast<std::uint32_t>(newIndices.size()));
                if (isNew) {
                    mesh.vertices.push_back(lit.vertices[corner]);
                }
                corner = known->second;
            }
        }
        PropParts parts;
        for (auto& [name, piece] : pieces) {
            if (!taken.contains(std::string(name))) {
                parts.push_back(std::make_shared<const BakedMesh>(
                    BakedMesh{std::string(name), std::move(piece.first), model}));
            }
        }
        return parts;
    }

    std::shared_ptr<const BakedMesh> shared(BakedMesh part) {
        std::uint64_t digest = 0;
        for (const Vertex& vertex : part.mesh.vertices) {
            digest = mixBits(digest ^ std::bit_cast<std::uint64_t>(onGround(vertex.position))) +
                     vertex.colour.red;
        }
        PropParts& alike = byDigest_[digest];
        const auto same = std::ranges::find_if(alike, [&](const auto& known) {
            return known->name == part.name && known->model == part.model &&
                   known->mesh == part.mesh;
        });
        return same != alike.end()
                   ? *same
                   : alike.emplace_back(std::make_shared<const BakedMesh>(std::move(part)));
    }

    const Assets& assets_;
    std::map<std::shared_ptr<const Mesh>, PropParts> models_;
    std::map<std::uint64_t, PropParts> byDigest_;
};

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

std::vector<BakedMesh> bakedScenery(const Project& project, const State& state) {
    std::vector<BakedMesh> scenery;
    const auto add = [&](BakedMesh part) {
        if (!part.mesh.triangles.empty()) {
            scenery.push_back(std::move(part));
        }
    };
    const Ground& ground = state.settings.ground;
    const auto model = project.assets.find(ground.model);
    Mesh terrain = model == project.assets.end() ? Mesh() : model->second->mesh;
    add({"ground", groundPlaneMesh(state.scenery->ground(), ground.colour, terrain)});
    add(withNormalsAndMaterials("terrain", std::move(terrain),
                                model == project.assets.end() ? nullptr : model->second));
    for (const Wall& wall : entitiesOf<Wall>(Kind::Wall, project, state)) {
        add({wall.id, meshOf(wall, state.scenery->baseOf(wall))});
    }
    add({"areas", colouredAreasMesh(project.world, *state.scenery, state.random)});
    for (const PlacedLink& link : state.scenery->links()) {
        add({link.id, linkMesh(link)});
    }
    return scenery;
}

std::vector<BakedProp> bakedProps(const Project& project, const State& state) {
    const std::vector<Prop> all = entitiesOf<Prop>(Kind::Prop, project, state);
    std::map<std::string, std::set<std::string>> takenParts;
    for (const Prop& prop : all) {
        if (prop.shape == Shape::Part) {
            takenParts[prop.whole].insert(prop.part);
        }
    }
    const PropResolver resolveProp(project.world, project.assets, state.random);
    PropMeshes meshes(project.assets);
    std::vector<BakedProp> props;
    for (const Prop& authored : all) {
        const Prop prop = resolveProp(*project.world.find(Kind::Prop, authored.id));
        props.push_back({prop.id,
                         meshes.of(prop, authored.shape == Shape::Model, takenParts[prop.id]),
                         {{{prop.position, turned(radians(prop.heading), {0, 1, 0})},
                           Vec3(modelMeshOf(prop, project.assets) ? prop.scale : 1)}}});
    }
    return props;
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
        if (const auto light = lightOf(prop);
            light && !prop.moves() && state.forces.body(prop.id) == nullptr) {
            lights.push_back({prop.id + ":light", *light});
        }
    }
    return lights;
}

} // namespace populace
