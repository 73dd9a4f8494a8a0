#include "retarget/skin_metrics.h"

namespace populace {
namespace {

PoseSamples atRest(const Rig& rig) {
    return {rig, {.joints = rig.size(), .poses = restPose(rig)}, 0, 1};
}

/// Uses areas, since a count of vertices would make a face outweigh a body.
void measureAreas(std::vector<JointMetrics>& parts, const Asset& asset) {
    for (const Triangle& corners : asset.mesh.triangles) {
        const auto at = [&](std::size_t i) { return asset.mesh.vertices[corners.at(i)].position; };
        const float third = glm::length(glm::cross(at(1) - at(0), at(2) - at(0))) / 6;
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            const auto& [joints, weights] = asset.skin[corners.at(corner)];
            for (std::size_t i = 0; i < joints.size(); ++i) {
                parts[joints.at(i)].area += third * weights.at(i);
                parts[joints.at(i)].centre += third * weights.at(i) * at(corner);
            }
        }
    }
    for (JointMetrics& part : parts) {
        part.centre = part.area > 0 ? part.centre / part.area : part.place;
        part.tip = part.centre;
    }
}

void findTips(std::vector<JointMetrics>& parts, const Asset& asset) {
    for (std::size_t vertex = 0; vertex < asset.skin.size(); ++vertex) {
        JointMetrics& part = parts[asset.skin[vertex].joints.front()];
        const Vec3 along = unitOr(part.centre - part.place, Vec3(0));
        part.tip +=
            along * std::max(glm::dot(asset.mesh.vertices[vertex].position - part.tip, along), 0.F);
    }
}

} // namespace

SkinMetrics::SkinMetrics(const Asset& skinned)
    : asset(skinned), skeleton(skinned.rig, atRest(skinned.rig)) {
    for (const Transform& joint : toModelSpace(asset.rig, restPose(asset.rig))) {
        parts.push_back({.place = joint.translation});
    }
    measureAreas(parts, asset);
    findTips(parts, asset);
    for (std::size_t joint = parts.size(); joint-- > 0;) {
        const int parent = asset.rig[joint].parent;
        if (parent != noJoint && (parts[joint].area > 0 || !parts[joint].children.empty())) {
            parts[static_cast<std::size_t>(parent)].children.push_back(joint);
        }
    }
}

} // namespace populace
