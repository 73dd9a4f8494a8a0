#pragma once

#include "asset/shapes.h"
#include "bake/target_body.h"
#include "support/baked_runs.h"
#include "support/worlds.h"

// An imported character with parts, for the tests of variety, faces and springs.

namespace populace::test {

inline std::uint16_t addJointTo(Asset& asset, const std::string& name, std::size_t parent,
                                Vec3 place) {
    addJoint(asset.rig, name, static_cast<int>(parent), place);
    return static_cast<std::uint16_t>(asset.rig.size() - 1);
}

inline void addPart(Asset& asset, const std::string& name, Mesh mesh, std::uint16_t joint,
                    std::int16_t material = 1) {
    asset.parts.push_back({name, static_cast<std::uint32_t>(asset.mesh.triangles.size()),
                           static_cast<std::uint32_t>(mesh.triangles.size())});
    for (Vertex& vertex : mesh.vertices) {
        vertex.material = material;
    }
    append(asset.mesh, mesh);
    asset.skin.resize(asset.mesh.vertices.size(), {{joint}, {1}});
}

/// The stock body in a dark texture, with a helmet, a cape, and a choice of things in each hand.
inline Asset knight() {
    const BakedFigure stock = stockTarget().figure;
    Asset asset{
        .rig = stock.rig,
        .images = {{2, 1, {80, 20, 20, 255, 40, 10, 10, 255}}},
        .materials = {{.name = "cloth"}, {.name = "steel", .baseColour = {0.2, 0.2, 0.2, 1}}}};
    asset.materials[0].maps[Material::BaseColour].image = 0;
    Mesh body = stock.parts[0].mesh->mesh;
    for (Vertex& vertex : body.vertices) {
        vertex.colour = white;
    }
    addPart(asset, "Body", body, 0, 0);
    asset.skin = stock.parts[0].mesh->skin;
    for (const auto& [hand, names] : {std::pair(RightHand, std::vector{"Sword", "Long sword"}),
                                      {LeftHand, {"Spare sword", "Shield", "Buckler"}}}) {
        const Vec3 grip = restPosition(asset.rig, hand) * Vec3(1.07F, 1, 1);
        const std::uint16_t slot =
            addJointTo(asset, hand == LeftHand ? "slot.l" : "slot.r", hand, grip);
        for (const char* name : names) {
            addPart(asset, name, box(grip, {0.02F, 0.3F, 0.02F}, white), slot);
        }
    }
    addPart(asset, "Helmet", box({0, 1.6F, 0}, {0.3F, 0.13F, 0.3F}, white), Head);
    std::vector<Ring> cape;
    for (int ring = 0; ring <= 6; ++ring) {
        cape.push_back({{0, 0.4F + 0.15F * static_cast<float>(ring), -0.17F}, {0.12F, 0.005F}});
    }
    addPart(asset, "Cape", loft(cape, 4, white), Chest);
    return asset;
}

inline Project withAssets(const std::string& yaml) {
    static const auto character = std::make_shared<const Asset>(knight());
    static const auto hat =
        std::make_shared<const Asset>(Asset{.mesh = cone({}, Vec3(0.2F), white)});
    Project project =
        projectOf("characters: [{id: knight, file: k.asset}, {id: squire, file: s.asset}]\n"
                  "models: [{id: hat, file: h.asset}, {id: unused, file: u.asset}]\n" +
                  yaml);
    project.assets = {{"knight", character}, {"squire", character}, {"hat", hat}, {"unused", hat}};
    return project;
}

inline BakedScene bakedRun(const Project& project, Tick ticks = 0) {
    return bakedSceneOf(project, {{0, secondsAt(ticks)}});
}

} // namespace populace::test
