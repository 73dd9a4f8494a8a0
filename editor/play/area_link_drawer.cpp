#include "play/area_link_drawer.h"

#include "asset/shapes.h"
#include "meshing/area_mesh.h"
#include "meshing/link_mesh.h"
#include "schema/describe.h"
#include "sim/state.h"

namespace populace {

void AreaLinkDrawer::setScenery(const Project& project, const State& state, HiddenScenery hidden) {
    World shown;
    for (const Kind kind : {Kind::Area, Kind::Link}) {
        for (const auto& [handle, record] : project.world.all(kind)) {
            const Value* flag = record->find(keyOf<&CostArea::hidden>());
            if (hidden == HiddenScenery::Drawn || flag == nullptr || *flag == Value(false)) {
                shown.exchange(handle, record);
            }
        }
    }
    Mesh links;
    lifts_.clear();
    for (const PlacedLink& link : state.scenery->links()) {
        if (shown.find(Kind::Link, link.id) != nullptr) {
            append(links, linkMesh(link));
            if (link.kind == LinkKind::Lift) {
                lifts_.push_back(link);
            }
        }
    }
    areas_ =
        toRenderMeshes(colouredAreasMesh(shown, *state.scenery, state.random), Surface::Ground);
    links_ = toRenderMeshes(links, Surface::Solid);
    car_ = toRenderMeshes(lifts_.empty() ? Mesh() : liftCarMesh(), Surface::Solid);
}

void AreaLinkDrawer::draw(double seconds, RenderScene& scene) const {
    for (const auto& piece : areas_) {
        scene.batches.push_back({piece, std::vector<Instance>(1)});
    }
    for (const auto& piece : links_) {
        scene.batches.push_back({piece, std::vector<Instance>(1), std::vector<Instance>(1)});
    }
    std::vector<Instance> cars(lifts_.size());
    std::ranges::transform(lifts_, cars.begin(),
                           [&](const PlacedLink& lift) { return Instance{lift.carAt(seconds)}; });
    for (const auto& piece : car_) {
        scene.batches.push_back({piece, cars, cars});
    }
}

} // namespace populace
