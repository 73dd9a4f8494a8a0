#include "play/physics_prop_drawer.h"

#include "asset/shapes.h"
#include "display/prop_poses.h"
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
    Mesh mesh = stringMesh();
    for (Vertex& vertex : mesh.vertices) {
        vertex.position.y *= glm::distance(from, to);
    }
    return posed(std::move(mesh), from, stringTransformOf(from, to).rotation);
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

void PhysicsPropDrawer::rebuildMeshes(const DisplayState& display, Look look) {
    const Dynamics& dynamics = display.dynamics != nullptr ? *display.dynamics : authored_;
    Mesh shapes;
    // Each has its own materials.
    std::vector<std::pair<std::shared_ptr<const Asset>, Mesh>> models;
    const auto meshOf = [&](const std::shared_ptr<const Asset>& model) -> Mesh& {
        const auto known =
            std::ranges::find(models, model, [](const auto& it) { return it.first; });
        return (known != models.end() ? *known : models.emplace_back(model, Mesh())).second;
    };
    for (const PropMesh& prop : props_) {
        const BodyPose* live = poseOf(dynamics, prop.id);
        const BodyPose& pose = live != nullptr ? *live : *poseOf(authored_, prop.id);
        const auto [centre, turn] = bodyTransformOf(pose, display);
        append(prop.model ? meshOf(prop.model) : shapes, posed(prop.mesh, centre, turn));
    }
    for (const auto& [from, to] : dynamics.strings) {
        append(shapes, stringBetween(from, to));
    }
    for (const FoodPellet& pellet : dynamics.food) {
        append(shapes, placedAt(foodMesh(), pellet.position, 0));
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
    if (live != nullptr || !showsAuthored_) {
        rebuildMeshes(display, scene.look);
    }
    showsAuthored_ = live == nullptr;
    for (const auto& piece : meshes_) {
        scene.batches.push_back({piece, std::vector<Instance>(1), std::vector<Instance>(1)});
    }
}

} // namespace populace
