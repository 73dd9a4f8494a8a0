#include "formats/models/armature.h"

#include "core/language.h"
#include "core/text.h"

namespace populace::models {
namespace {

/// Chooses the bones, the nodes that join them into one tree, and their empty descendants.
std::vector<bool> chooseJoints(const Nodes& nodes, const std::vector<bool>& bones) {
    std::vector<std::size_t> within(bones.begin(), bones.end());
    for (std::size_t node = nodes.size() - 1; node > 0; --node) {
        within[nodes[node].parent] += within[node];
    }
    std::size_t top = nodes.size() - 1;
    while (within[top] < within.front()) {
        --top;
    }
    std::vector<bool> chosen = bones;
    std::vector<bool> hanging = bones;
    chosen[top] = within[top] > 0;
    for (std::size_t node = top + 1; node < nodes.size(); ++node) {
        hanging[node] = bones[node] || hanging[nodes[node].parent];
        const bool wanted = within[node] > 0 || (hanging[node] && nodes[node].meshes.empty());
        chosen[node] = bones[node] || (wanted && !nodes[node].isPivot());
    }
    return chosen;
}

/// Leaves out any scale, shear or mirroring.
Transform rigidPartOf(const glm::mat4& matrix) {
    const auto column = [&](int i) { return Vec3(matrix[i]); };
    const Vec3 x = glm::normalize(column(0));
    const Vec3 z = glm::normalize(glm::cross(x, glm::normalize(column(1))));
    const Quat rotation = glm::quat_cast(glm::mat3(x, glm::cross(z, x), z));
    return {column(3),
            std::isnormal(glm::length(rotation)) ? glm::normalize(rotation) : Quat(1, 0, 0, 0)};
}

Vec3 scaleOf(const glm::mat3& axes) {
    return {glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
}

Transform relativeTo(const Transform& outer, const Transform& transform) {
    const Quat back = glm::conjugate(outer.rotation);
    return {back * (transform.translation - outer.translation), back * transform.rotation};
}

bool isInRange(const Transform& place) {
    return glm::all(glm::lessThan(glm::abs(place.translation), Vec3(maxCoordinate)));
}

} // namespace

std::vector<bool> findBones(const SourceScene& scene) {
    std::vector<bool> bones(scene.nodes.size());
    for (const SourceMesh& mesh : scene.meshes) {
        for (const BoneBinding& bone : mesh.bones) {
            bones[bone.node] = true;
        }
    }
    return bones;
}

Result<Armature> findArmature(const Nodes& nodes, const std::vector<bool>& bones) {
    const std::vector<bool> chosen = chooseJoints(nodes, bones);
    if (const auto count = static_cast<std::size_t>(std::ranges::count(chosen, true));
        count > maxJoints) {
        return error(say("the skeleton has {} joints, and the limit is {}; export only "
                         "the bones that deform the mesh",
                         count, maxJoints));
    }
    Armature armature{.joints = std::vector<std::uint16_t>(nodes.size())};
    std::vector<Transform> places;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        const std::uint16_t above = armature.joints[nodes[node].parent];
        armature.joints[node] = chosen[node] ? static_cast<std::uint16_t>(places.size()) : above;
        if (!chosen[node]) {
            continue;
        }
        const std::string& name = nodes[node].name;
        const Transform place = rigidPartOf(nodes[node].toWorld);
        if (!isInRange(place)) {
            return error(say("the joint {} is at no finite place within {:g} m; fix its transform, "
                             "and export the model again",
                             inQuotes(name), maxCoordinate));
        }
        armature.rig.push_back(places.empty()
                                   ? Joint{name, noJoint, place}
                                   : Joint{name, above, relativeTo(places[above], place)});
        armature.rig.back().humanBone = nodes[node].humanBone;
        armature.nodes.push_back(node);
        armature.scales.push_back(scaleOf(nodes[node].toWorld));
        places.push_back(place);
    }
    return armature;
}

bool appendPose(const Armature& armature, std::span<const glm::mat4> toWorld, Clip& clip) {
    std::vector<Transform> places;
    places.reserve(armature.rig.size());
    for (std::size_t joint = 0; joint < armature.rig.size(); ++joint) {
        const Transform place = rigidPartOf(toWorld[armature.nodes[joint]]);
        const int parent = armature.rig[joint].parent;
        const Vec3 scale = scaleOf(toWorld[armature.nodes[joint]]) / armature.scales[joint];
        const bool isSound = glm::all(glm::lessThan(scale, Vec3(maxCoordinate)));
        clip.scales.push_back(isSound ? scale : Vec3(1));
        clip.poses.push_back(parent == noJoint
                                 ? place
                                 : relativeTo(places[static_cast<std::size_t>(parent)], place));
        places.push_back(place);
    }
    return std::ranges::all_of(places, isInRange);
}

} // namespace populace::models
