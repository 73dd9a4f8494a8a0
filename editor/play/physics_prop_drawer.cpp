#include "play/physics_prop_drawer.h"

#include "asset/shapes.h"
#include "props/prop_geometry.h"
#include "props/prop_resolver.h"
#include "sim/forces/force_reports.h"
#include "sim/state.h"

#include <glm/gtc/quaternion.hpp>

namespace populace {
namespace {

Mesh posed(Mesh mesh, const Vec3& middle, const glm::quat& turn) {
    const glm::mat3 axes = glm::mat3_cast(turn);
    for (Vertex& vertex : mesh.vertices) {
        vertex.position = middle + axes * vertex.position;
        vertex.turnAxes(axes);
    }
    return mesh;
}

Mesh stringBetween(const Vec3& from, const Vec3& to) {
    constexpr float thickness = 0.02F;
    const Vec3 up(0, 1, 0);
    return posed(box({}, {thickness, glm::distance(from, to), thickness}, rgb(0xfaf3e0)), from,
                 glm::quat(up, unitOr(to - from, up)));
}

const BodyPose* poseOf(const Dynamics& dynamics, const std::string& id) {
    const auto found = std::ranges::lower_bound(dynamics.bodies, id, {}, &BodyPose::id);
    return found != dynamics.bodies.end() && found->id == id ? &*found : nullptr;
}

} // namespace

void PhysicsPropDrawer::setScenery(const Project& project, const State& state,
                                   HiddenScenery hidden) {
    const PropResolver resolveProp(project.world, project.assets, state.random);
    props_.clear();
    showsAuthored_ = false;
    authored_ = dynamicsOf(state);
    for (const BodyPose& pose : authored_.bodies) {
        if (const Record* record = project.world.find(Kind::Prop, pose.id)) {
            const Prop prop = resolveProp(*record);
            if (prop.hidden && hidden == HiddenScenery::LeftOut) {
                continue;
            }
            const bool imported = prop.shape == Shape::Model && project.assets.contains(prop.model);
            const glm::quat back = glm::conjugate(pose.rotation);
            PropGeometry geometry = buildPropGeometry(prop, project.assets);
            append(geometry.visible, geometry.water);
            props_.push_back({pose.id,
                              posed(std::move(geometry.visible), back * -pose.centre, back),
                              imported ? project.assets.at(prop.model) : nullptr});
        }
    }
}

void PhysicsPropDrawer::rebuildMeshes(const Dynamics& dynamics, float ticksAgo, Look look) {
    Mesh shapes;
    std::map<std::shared_ptr<const Asset>, Mesh> models; // Each has its own materials.
    for (const PropMesh& prop : props_) {
        const BodyPose* live = poseOf(dynamics, prop.id);
        const BodyPose& pose = live != nullptr ? *live : *poseOf(authored_, prop.id);
        const glm::quat back =
            glm::angleAxis(-glm::length(pose.angularVelocity) * ticksAgo * tickSeconds,
                           unitOr(pose.angularVelocity, Vec3(0, 1, 0)));
        append(prop.model ? models[prop.model] : shapes,
               posed(prop.mesh, pose.centre - pose.displacement * ticksAgo, back * pose.rotation));
    }
    for (const auto& [from, to] : dynamics.strings) {
        append(shapes, stringBetween(from, to));
    }
    meshes_ = toRenderMeshes(shapes, Surface::Solid);
    for (const auto& [model, mesh] : models) {
        std::ranges::copy(toRenderMeshes(mesh, Surface::Solid, model, look),
                          std::back_inserter(meshes_));
    }
}

void PhysicsPropDrawer::draw(const DisplayState& display, RenderScene& scene) {
    const Dynamics* live = display.dynamics;
    // A live edit may move things while time stands still, so the meshes are rebuilt for every
    // frame.
    if (live != nullptr) {
        rebuildMeshes(
            *live,
            std::clamp(static_cast<float>(live->seconds - display.seconds) * ticksPerSecond, 0.F,
                       1.F),
            scene.look);
    } else if (!showsAuthored_) {
        rebuildMeshes(authored_, 0, scene.look);
    }
    showsAuthored_ = live == nullptr;
    for (const auto& piece : meshes_) {
        scene.batches.push_back({piece, std::vector<Instance>(1), std::vector<Instance>(1)});
    }
}

} // namespace populace
