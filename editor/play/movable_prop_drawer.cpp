#include "play/movable_prop_drawer.h"

#include "asset/shapes.h"
#include "display/prop_poses.h"
#include "figures/meshes.h"
#include "props/prop_geometry.h"
#include "props/prop_resolver.h"
#include "sim/minds/frame_output.h"
#include "sim/state.h"

namespace populace {

void MovablePropDrawer::setScenery(const Project& project, const State& state,
                                   HiddenScenery hidden) {
    const PropResolver resolveProp(project.world, project.assets, state.random);
    movables_.clear();
    for (const PropPose& pose : propPosesOf(state)) {
        if (const Record* record = project.world.find(Kind::Prop, pose.id)) {
            Prop prop = resolveProp(*record);
            if (prop.hidden && hidden == HiddenScenery::LeftOut) {
                continue;
            }
            prop.position = {};
            prop.heading = 0;
            const bool imported = prop.shape == Shape::Model && project.assets.contains(prop.model);
            movables_.push_back({buildPropGeometry(prop, project.assets).visible,
                                 imported ? project.assets.at(prop.model) : nullptr, pose});
        }
    }
}

void MovablePropDrawer::draw(const DisplayState& display, RenderScene& scene) {
    for (Movable& one : movables_) {
        const auto live =
            std::ranges::lower_bound(display.props, one.authored.id, {}, &PropPose::id);
        const std::optional<PropPose> placed = placedPropPose(
            live != display.props.end() && live->id == one.authored.id ? *live : one.authored,
            display);
        if (!placed) {
            continue;
        }
        const PropPose& pose = *placed;
        if (one.meshes.empty() || pose.position != one.drawn.position ||
            pose.heading != one.drawn.heading) {
            one.drawn = pose;
            one.meshes = toRenderMeshes(placedAt(one.mesh, pose.position, pose.heading),
                                        Surface::Solid, one.model, scene.look);
        }
        for (const auto& piece : one.meshes) {
            scene.batches.push_back({piece, std::vector<Instance>(1), std::vector<Instance>(1)});
        }
    }
}

} // namespace populace
