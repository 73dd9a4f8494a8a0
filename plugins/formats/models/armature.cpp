#include "armature.h"

#include "asset/skin.h"
#include "core/language.h"
#include "core/text.h"

#include <assimp/mesh.h>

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

Transform relativeTo(const Transform& outer, const Transform& transform) {
    const Quat back = glm::conjugate(outer.rotation);
    return {back * (transform.translation - outer.translation), back * transform.rotation};
}

bool isInRange(const Transform& place) {
    return glm::all(glm::lessThan(glm::abs(place.translation), Vec3(maxCoordinate)));
}

} // namespace

std::vector<bool> findBones(const Nodes& nodes, const BoneBindings& ties) {
    std::vector<bool> bones(nodes.size());
    for (const auto& ofMesh : ties) {
        for (const BoneBinding& tie : ofMesh) {
            bones[tie.node] = true;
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
        const std::string name(nodes[node].name);
        const Transform place = rigidPartOf(nodes[node].toWorld);
        if (!isInRange(place)) {
            return error(say("the joint {} is at no finite place within {:g} m; fix its transform, "
                             "and export the model again",
                             inQuotes(name), maxCoordinate));
        }
        armature.rig.push_back(places.empty()
                                   ? Joint{name, noJoint, place}
                                   : Joint{name, above, relativeTo(places[above], place)});
        armature.nodes.push_back(node);
        places.push_back(place);
    }
    return armature;
}

bool appendPose(const Armature& armature, std::span<const glm::mat4> toWorld,
                std::vector<Transform>& poses) {
    std::vector<Transform> places;
    places.reserve(armature.rig.size());
    for (std::size_t joint = 0; joint < armature.rig.size(); ++joint) {
        const Transform place = rigidPartOf(toWorld[armature.nodes[joint]]);
        const int parent = armature.rig[joint].parent;
        poses.push_back(parent == noJoint
                            ? place
                            : relativeTo(places[static_cast<std::size_t>(parent)], place));
        places.push_back(place);
    }
    return std::ranges::all_of(places, isInRange);
}

std::vector<Influences> influencesOn(const aiMesh& mesh, std::span<const BoneBinding> ties,
                                     const Armature& armature) {
    std::vector<std::vector<JointWeight>> pulls(mesh.mNumVertices);
    for (const auto& [node, bone, toNode] : ties) {
        for (const aiVertexWeight& weight :
             std::span(bone->mWeights, bone->mWeights == nullptr ? 0 : bone->mNumWeights)) {
            if (weight.mVertexId < pulls.size()) {
                pulls[weight.mVertexId].push_back({armature.joints[node], weight.mWeight});
            }
        }
    }
    std::vector<Influences> skin(pulls.size());
    std::ranges::transform(pulls, skin.begin(), [&](const std::vector<JointWeight>& onVertex) {
        return strongestInfluences(onVertex, armature.joints[ties.front().node]);
    });
    return skin;
}

} // namespace populace::models
