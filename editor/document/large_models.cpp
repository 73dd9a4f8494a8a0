#include "document/large_models.h"

#include "props/prop_resolver.h"
#include "schema/describe.h"
#include "sim/setup/instantiate.h"

#include <set>

namespace populace {

std::vector<ColliderUse> largeCollidersOf(const Project& project) {
    constexpr std::size_t maxQuickTriangles = 30'000;
    const auto isLarge = [](const Mesh& mesh) { return mesh.triangles.size() > maxQuickTriangles; };
    if (std::ranges::none_of(project.assets,
                             [&](const auto& it) { return isLarge(it.second->mesh); })) {
        return {};
    }
    std::set<ColliderUse> uses;
    const auto add = [&](const Prop& prop) {
        if (const auto mesh = modelMeshOf(prop, project.assets);
            mesh && prop.solid && isLarge(*mesh)) {
            uses.insert({prop.model, mesh, prop.scale});
        }
    };
    const Random random = randomOf(project.world);
    add({.shape = Shape::Model,
         .model = resolve<Settings>(project.world.settings(), random).ground.model});
    const PropResolver resolveProp(project.world, project.assets, random);
    for (const auto& [handle, record] : project.world.all(Kind::Prop)) {
        add(resolveProp(*record));
    }
    return {uses.begin(), uses.end()};
}

} // namespace populace
