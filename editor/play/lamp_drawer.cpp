#include "play/lamp_drawer.h"

#include "meshing/lights.h"
#include "props/lantern.h"
#include "sim/state.h"
#include "world/original_ids.h"

namespace populace {
namespace {

/// A little wider than the glass, which it covers.
std::shared_ptr<const RenderMesh> glowingGlass() {
    RenderMesh glass = *toRenderMeshes(lanternGlass(), Surface::Solid).front();
    for (RenderVertex& vertex : glass.vertices) {
        vertex.position *= Vec3(1.05F, 1, 1.05F);
    }
    glass.finish.emissive = {3, 2.2F, 1};
    return std::make_shared<const RenderMesh>(std::move(glass));
}

} // namespace

void LampDrawer::setScenery(const Project& project, const State& state, HiddenScenery hidden) {
    lights_.clear();
    lanterns_.visible.clear();
    if (state.settings.look == Look::Cartoon) {
        return;
    }
    for (const auto& [handle, record] : project.world.all(Kind::Lamp)) {
        if (const auto lamp = resolve<Lamp>(*record, state.random[originalIdOf(*record)]);
            !lamp.hidden || hidden == HiddenScenery::Drawn) {
            lights_.push_back(lightOf(lamp));
        }
    }
    for (const auto& [handle, record] : project.world.all(Kind::Prop)) {
        const auto prop = resolve<Prop>(*record, state.random[originalIdOf(*record)]);
        // One that can be carried or pushed would leave its light behind.
        if (const auto light = lightOf(prop); light && !prop.moves() &&
                                              state.forces.body(prop.id) == nullptr &&
                                              (!prop.hidden || hidden == HiddenScenery::Drawn)) {
            lights_.push_back(*light);
            lanterns_.visible.push_back({prop.position, radians(prop.heading), prop.scale,
                                         prop.scale, prop.isStreetFurniture() ? 1.F : 0.F});
        }
    }
    if (!lanterns_.mesh) {
        lanterns_.mesh = glowingGlass();
    }
}

void LampDrawer::draw(RenderScene& scene) const {
    scene.lights = lights_;
    if (!lanterns_.visible.empty()) {
        scene.batches.push_back(lanterns_);
    }
}

} // namespace populace
