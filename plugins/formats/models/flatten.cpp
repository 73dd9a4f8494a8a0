#include "formats/models/flatten.h"

#include "core/language.h"
#include "core/text.h"
#include "formats/models/animated_nodes.h"
#include "formats/models/bind_pose.h"
#include "formats/models/mesh_joiner.h"
#include "formats/models/source_mesh.h"

#include <fmt/format.h>

namespace populace::models {
namespace {

constexpr std::size_t maxMorphOffsets = 10'000'000;

/// Empties the meshes that have no triangles or no node, and takes them off their nodes.
void dropUnusedMeshes(SourceScene& scene) {
    std::vector<bool> used(scene.meshes.size());
    for (Node& node : scene.nodes) {
        std::erase_if(node.meshes,
                      [&](std::size_t mesh) { return scene.meshes[mesh].mesh.triangles.empty(); });
        for (const std::size_t mesh : node.meshes) {
            used[mesh] = true;
        }
    }
    for (std::size_t mesh = 0; mesh < used.size(); ++mesh) {
        if (used[mesh]) {
            weld(scene.meshes[mesh]);
        } else {
            scene.meshes[mesh] = {};
        }
    }
}

/// Counts every instance. Returns the number of triangles.
Result<std::size_t> checkSize(const SourceScene& scene) {
    std::size_t triangles = 0;
    std::size_t offsets = 0;
    for (const Node& node : scene.nodes) {
        for (const std::size_t mesh : node.meshes) {
            triangles += scene.meshes[mesh].mesh.triangles.size();
            for (const MorphTarget& morph : scene.meshes[mesh].morphs) {
                offsets += morph.offsets.size() + 1;
            }
        }
    }
    if (triangles > maxTriangles) {
        return tooManyTriangles(triangles);
    }
    if (offsets > maxMorphOffsets) {
        return error(
            say("the model's morph targets move over {} vertices in all; export fewer of them",
                maxMorphOffsets));
    }
    return triangles;
}

/// The skeleton of a figure, or an empty one for any other model. It moves a skin's nodes to the
/// bind pose.
Result<Armature> figureArmature(SourceScene& scene) {
    std::vector<bool> bones = findBones(scene);
    const std::vector<bool> moving = findMovingParts(scene);
    const bool skinned = std::ranges::count(bones, true) > 0;
    if (!skinned && !isRigidFigure(scene, moving)) {
        return Armature{};
    }
    restoreBindPose(scene.nodes, scene.meshes);
    const std::vector<bool> animated = skinned ? moving : findAnimated(scene);
    for (std::size_t node = 0; node < bones.size(); ++node) {
        bones[node] =
            bones[node] || moving[node] || animated[node] || !scene.nodes[node].humanBone.empty();
    }
    bones[0] = bones[0] || std::ranges::count(bones, true) == 0;
    Result<Armature> armature = findArmature(scene.nodes, bones);
    return armature || skinned ? armature : Armature{}; // `motionOf` then warns.
}

/// For a scene that is no figure, whose rig is made of whatever its animations move.
Asset motionOf(const SourceScene& scene, Diagnostics& warnings) {
    const Result<Armature> armature = findArmature(scene.nodes, findAnimated(scene));
    if (!armature) {
        warnings.push_back(warning(
            say("no animation was read, since {}", armature.diagnostics().front().message)));
        return {};
    }
    return {.rig = armature->rig, .clips = readClips(scene, *armature, {}, warnings)};
}

Result<Asset> motionAlone(const SourceScene& scene) {
    Diagnostics diagnostics;
    Asset asset = motionOf(scene, diagnostics);
    if (asset.clips.empty()) {
        diagnostics.push_back(
            error(say("the file has no triangles and no motion; export a model with faces, "
                      "or a skeleton with its animation")));
    }
    return {std::move(asset), std::move(diagnostics)};
}

void addExpressions(const SourceScene& scene, const MorphStarts& morphStarts, Asset& whole) {
    for (const auto& [name, bindings] : scene.expressions) {
        MorphPreset& preset = whole.expressions.emplace_back(MorphPreset{name});
        for (const auto& [node, own] : bindings) {
            if (const std::size_t morph = morphStarts[node] + own.morph;
                morph < morphStarts[node + 1]) {
                preset.weights.push_back({static_cast<std::uint32_t>(morph), own.weight});
            }
        }
    }
}

void addSprings(const SourceScene& scene, const Armature& armature, Asset& whole) {
    const auto placed = [&](std::size_t node, const Vec3& point) {
        const Vec3 place = scene.nodes[node].toWorld * glm::vec4(point, 1);
        return glm::length(place) < maxCoordinate ? place : Vec3(0);
    };
    for (const auto& [node, collider] : scene.springColliders) {
        whole.springColliders.push_back({armature.joints[node], placed(node, collider.from),
                                         placed(node, collider.to), collider.radius});
    }
    for (const auto& [node, spring] : scene.springs) {
        if (armature.nodes[armature.joints[node]] == node) {
            whole.springs.emplace_back(spring).joint = armature.joints[node];
        }
    }
}

Diagnostics omissionsOf(const SourceScene& scene) {
    Diagnostics warnings;
    if (scene.hasPointsOrLines) {
        warnings.push_back(
            warning(say("the model's points and lines were left out; only faces are read")));
    }
    if (!scene.leftOut.empty()) {
        warnings.push_back(warning(say("these features of the file were left out: {}",
                                       fmt::format("{}", fmt::join(scene.leftOut, ", ")))));
    }
    return warnings;
}

} // namespace

Result<Asset> flatten(SourceScene scene) {
    dropUnusedMeshes(scene);
    const Result<std::size_t> triangles = checkSize(scene);
    if (!triangles) {
        return triangles.diagnostics();
    }
    if (*triangles == 0) {
        return motionAlone(scene);
    }
    const Result<Armature> armature = figureArmature(scene);
    if (!armature) {
        return armature.diagnostics();
    }
    Diagnostics warnings = omissionsOf(scene);
    const MorphStarts morphStarts = findMorphStarts(scene);
    Asset whole = armature->rig.empty()
                      ? motionOf(scene, warnings)
                      : Asset{armature->rig, readClips(scene, *armature, morphStarts, warnings)};
    if (const Status joined = joinMeshes(scene, *armature, morphStarts, whole); !joined) {
        return joined.diagnostics();
    }
    addExpressions(scene, morphStarts, whole);
    if (!armature->rig.empty()) {
        addSprings(scene, *armature, whole);
    }
    whole.materials = std::move(scene.materials);
    whole.images = std::move(scene.images);
    return {std::move(whole), std::move(warnings)};
}

Diagnostic tooManyMaterials() {
    return error(say("the model has over {} materials; join those that are alike", maxMaterials));
}

Diagnostic tooManyTriangles(std::size_t triangles) {
    return error(say("the model has {} triangles, and the limit is {}; simplify it, "
                     "or split it into several files",
                     triangles, maxTriangles));
}

} // namespace populace::models
