#include "bodies/imported/rest_shape.h"

#include "retarget/joint_names.h"

namespace populace {

RestShape::RestShape(const Asset& source, const NativeRig& rig, std::span<const Influences> weights)
    : asset(source), own(rig), skin(weights), places(toModelSpace(own.rig, restPose(own.rig))) {
    points.reserve(asset.mesh.vertices.size());
    for (const Vertex& vertex : asset.mesh.vertices) {
        points.push_back(own.turn * vertex.position * own.scale);
    }
}

std::optional<std::size_t> RestShape::soleJointOf(std::span<const std::uint32_t> vertices) const {
    const auto followsFirst = [&](std::uint32_t vertex) {
        return jointOf(vertex) == jointOf(vertices.front()) && skin[vertex].weights.front() > 0.99F;
    };
    return !vertices.empty() && std::ranges::all_of(vertices, followsFirst)
               ? std::optional(jointOf(vertices.front()))
               : std::nullopt;
}

bool hangsFrom(const Rig& rig, std::size_t joint, std::size_t ancestor) {
    while (joint > ancestor && rig[joint].parent != noJoint) {
        joint = static_cast<std::size_t>(rig[joint].parent);
    }
    return joint == ancestor;
}

std::optional<std::size_t> jointOfBone(const NativeRig& own, std::size_t bone) {
    constexpr float samePlace = 0.001F;
    std::optional<std::size_t> nearest;
    float least = std::numeric_limits<float>::max();
    for (std::size_t joint = 0; joint < own.bindings.size(); ++joint) {
        const JointBinding& binding = own.bindings[joint];
        const bool isDetail = binding.role == JointBinding::Role::Detail;
        const float distance = glm::length(binding.onBone.translation);
        if ((isDetail ? binding.detail : std::size_t{binding.bone}) == bone &&
            binding.mode != JointBinding::Mode::Fixed && distance < least - samePlace) {
            nearest = joint;
            least = distance;
        }
    }
    return nearest;
}

std::optional<std::size_t> headJointOf(const NativeRig& own) {
    if (!own.bindings.empty()) {
        return jointOfBone(own, Head);
    }
    const auto named = std::ranges::find_if(
        own.rig, [](const Joint& joint) { return nameContains(joint, {"head", "skull"}); });
    return named == own.rig.end()
               ? std::nullopt
               : std::optional(static_cast<std::size_t>(named - own.rig.begin()));
}

std::map<std::string, std::vector<std::uint32_t>> verticesByPart(const Asset& asset) {
    std::map<std::string, std::vector<std::uint32_t>> parts;
    for (const MeshPart& part : asset.parts) {
        std::vector<std::uint32_t>& vertices = parts[part.name];
        for (const Triangle& corners :
             std::span(asset.mesh.triangles).subspan(part.first, part.count)) {
            vertices.insert(vertices.end(), corners.begin(), corners.end());
        }
    }
    parts.erase("");
    for (auto& [name, vertices] : parts) {
        std::ranges::sort(vertices);
        vertices.erase(std::ranges::unique(vertices).begin(), vertices.end());
    }
    return parts;
}

} // namespace populace
