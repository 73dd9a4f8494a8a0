#include "play/physical_props.h"

#include "asset/shapes.h"
#include "props/furnishing.h"
#include "sim/forces/telling.h"

#include <glm/gtc/quaternion.hpp>

namespace populace {
namespace {

Mesh posed(Mesh mesh, const Vec3& middle, const glm::quat& turn) {
    const glm::mat3 axes = glm::mat3_cast(turn);
    for (Vertex& vertex : mesh.vertices) {
        vertex.position = middle + axes * vertex.position;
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

void PhysicalProps::take(const Project& project, const State& state) {
    props_.clear();
    showsAuthored_ = false;
    authored_ = dynamicsOf(state);
    for (const BodyPose& pose : authored_.bodies) {
        if (const Record* record = project.world.find(Kind::Prop, pose.id)) {
            const auto prop = resolve<Prop>(*record, state.random[pose.id]);
            const bool imported = prop.shape == Shape::Model && project.assets.contains(prop.model);
            const glm::quat back = glm::conjugate(pose.turn);
            Furnishing furnishing = furnishingOf(prop, project.assets);
            append(furnishing.shown, furnishing.water);
            props_.push_back({pose.id,
                              posed(std::move(furnishing.shown), back * -pose.middle, back),
                              imported ? project.assets.at(prop.model) : nullptr});
        }
    }
}

void PhysicalProps::remake(const Dynamics& dynamics, float ticksAgo) {
    Mesh shapes;
    std::map<const Asset*, Mesh> models; // Each has its own images.
    for (const Shown& prop : props_) {
        const BodyPose* live = poseOf(dynamics, prop.id);
        const BodyPose& pose = live != nullptr ? *live : *poseOf(authored_, prop.id);
        const glm::quat back = glm::angleAxis(-glm::length(pose.spin) * ticksAgo * tickSeconds,
                                              unitOr(pose.spin, Vec3(0, 1, 0)));
        append(prop.model ? models[prop.model.get()] : shapes,
               posed(prop.mesh, pose.middle - pose.stride * ticksAgo, back * pose.turn));
    }
    for (const auto& [from, to] : dynamics.strings) {
        append(shapes, stringBetween(from, to));
    }
    pieces_ = piecesOf(shapes, Surface::Solid);
    for (const auto& [model, mesh] : models) {
        std::ranges::copy(piecesOf(mesh, Surface::Solid, model->images, true),
                          std::back_inserter(pieces_));
    }
}

void PhysicalProps::draw(const Showing& showing, Picture& picture) {
    const Dynamics* live = showing.dynamics;
    // A revision may move things while time stands still, so a frame is always drawn anew.
    if (live != nullptr) {
        remake(*live,
               std::clamp(static_cast<float>(live->seconds - showing.seconds) * ticksPerSecond, 0.F,
                          1.F));
    } else if (!showsAuthored_) {
        remake(authored_, 0);
    }
    showsAuthored_ = live == nullptr;
    for (const auto& piece : pieces_) {
        picture.troops.push_back({piece, std::vector<Instance>(1), std::vector<Instance>(1)});
    }
}

} // namespace populace
