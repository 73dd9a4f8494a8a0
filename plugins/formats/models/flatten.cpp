#include "flatten.h"

#include "armature.h"
#include "bind_pose.h"
#include "clips.h"
#include "core/language.h"
#include "core/text.h"
#include "shape.h"
#include "tracks.h"

#include <assimp/scene.h>

#include <utility>

namespace populace::models {
namespace {

/// For each of the scene's meshes, the nodes that place it.
using Placements = std::vector<std::vector<std::size_t>>;

Placements findPlacements(const aiScene& scene, const Nodes& nodes) {
    Placements placements(scene.mNumMeshes);
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        for (const unsigned mesh : nodes[node].meshes) {
            if (mesh < placements.size() && scene.mMeshes[mesh]->HasFaces() &&
                scene.mMeshes[mesh]->HasPositions()) {
                placements[mesh].push_back(node);
            }
        }
    }
    return placements;
}

bool hasTriangles(const aiScene& scene, const Placements& placements) {
    for (std::size_t mesh = 0; mesh < placements.size(); ++mesh) {
        if (!placements[mesh].empty() && countTriangles(*scene.mMeshes[mesh]) > 0) {
            return true;
        }
    }
    return false;
}

Diagnostics checkFaces(const aiScene& scene, const Placements& placements) {
    std::size_t triangles = 0;
    std::size_t faces = 0;
    for (std::size_t mesh = 0; mesh < placements.size(); ++mesh) {
        if (placements[mesh].empty()) {
            continue;
        }
        triangles += placements[mesh].size() * countTriangles(*scene.mMeshes[mesh]);
        faces += placements[mesh].size() * scene.mMeshes[mesh]->mNumFaces;
    }
    if (triangles > maxTriangles) {
        return {error(say("the model has {} triangles, and the limit is {}; simplify it, "
                          "or split it into several files",
                          triangles, maxTriangles))};
    }
    if (faces > triangles) {
        return {warning(say("the model's points and lines were left out; only faces are read"))};
    }
    return {};
}

Vec3 moved(const glm::mat4& matrix, const Vec3& point) {
    return matrix * glm::vec4(point, 1);
}

void flipWinding(Mesh& mesh) {
    for (Triangle& corners : mesh.triangles) {
        std::swap(corners[1], corners[2]);
    }
}

/// Places a mesh by its node's transform, and binds it to the joint that the node moves with.
Shape placedRigidly(Shape shape, const Nodes& nodes, std::size_t node, const Armature& armature) {
    for (Vertex& vertex : shape.mesh.vertices) {
        vertex.position = moved(nodes[node].toWorld, vertex.position);
    }
    if (glm::determinant(nodes[node].toWorld) < 0) {
        flipWinding(shape.mesh);
    }
    if (!armature.rig.empty()) {
        shape.skin.assign(shape.mesh.vertices.size(), {{armature.joints[node]}, {1}});
    }
    return shape;
}

/// Places a skinned mesh by its bones. Its own node's transform is ignored.
Shape placedByBones(Shape shape, const Nodes& nodes, std::span<const BoneBinding> ties,
                    const Armature& armature) {
    std::vector<glm::mat4> toWorld(armature.rig.size(), glm::mat4(1));
    for (const auto& [node, bone, toNode] : ties) {
        toWorld[armature.joints[node]] = nodes[node].toWorld * toNode;
    }
    for (std::size_t vertex = 0; vertex < shape.skin.size(); ++vertex) {
        const auto& [joints, weights] = shape.skin[vertex];
        Vec3& position = shape.mesh.vertices[vertex].position;
        const Vec3 local = std::exchange(position, Vec3(0));
        for (std::size_t i = 0; i < joints.size(); ++i) {
            position += weights.at(i) * moved(toWorld[joints.at(i)], local);
        }
    }
    if (glm::determinant(toWorld[armature.joints[ties.front().node]]) < 0) {
        flipWinding(shape.mesh);
    }
    return shape;
}

Status add(const Shape& shape, const Node& node, Asset& whole) {
    const auto first = static_cast<std::uint32_t>(whole.mesh.vertices.size());
    for (const Vertex& vertex : shape.mesh.vertices) {
        if (!glm::all(glm::lessThan(glm::abs(vertex.position), Vec3(maxCoordinate)))) {
            return error(say("the node {} puts a vertex at no finite place within {:g} m; fix its "
                             "transform or its mesh, and export the model again",
                             inQuotes(node.name), maxCoordinate));
        }
        whole.mesh.vertices.push_back(vertex);
    }
    whole.parts.push_back({std::string(node.name),
                           static_cast<std::uint32_t>(whole.mesh.triangles.size()),
                           static_cast<std::uint32_t>(shape.mesh.triangles.size())});
    for (const auto& [a, b, c] : shape.mesh.triangles) {
        whole.mesh.triangles.push_back({first + a, first + b, first + c});
    }
    whole.skin.insert(whole.skin.end(), shape.skin.begin(), shape.skin.end());
    return Done{};
}

/// For a scene with no skin, whose rig is made of whatever its animations move.
Asset motionOf(const aiScene& scene, const Nodes& nodes, Diagnostics& warnings) {
    const Result<Armature> armature = findArmature(nodes, findAnimated(scene, nodes));
    if (!armature) {
        warnings.push_back(warning(
            say("no animation was read, since {}", armature.diagnostics().front().message)));
        return {};
    }
    return {.rig = armature->rig, .clips = readClips(scene, nodes, *armature, warnings)};
}

Result<Asset> motionAlone(const aiScene& scene, const Nodes& nodes) {
    Diagnostics diagnostics;
    Asset asset = motionOf(scene, nodes, diagnostics);
    if (asset.clips.empty()) {
        diagnostics.push_back(
            error(say("the file has no triangles and no motion; export a model with faces, "
                      "or a skeleton with its animation")));
    }
    return {std::move(asset), std::move(diagnostics)};
}

} // namespace

Result<Asset> flatten(const aiScene& scene, ColourModel shading, const SearchPath& searchPath) {
    Nodes nodes = listNodes(scene);
    const Placements placements = findPlacements(scene, nodes);
    if (!hasTriangles(scene, placements)) {
        return motionAlone(scene, nodes);
    }
    Diagnostics diagnostics = checkFaces(scene, placements);
    if (hasErrors(diagnostics)) {
        return diagnostics;
    }
    const BoneBindings ties = findBoneBindings(scene, nodes);
    restoreBindPose(nodes, ties);
    const Result<Armature> armature = findArmature(nodes, findBones(nodes, ties));
    if (!armature) {
        return armature.diagnostics();
    }
    Asset whole = armature->rig.empty()
                      ? motionOf(scene, nodes, diagnostics)
                      : Asset{armature->rig, readClips(scene, nodes, *armature, diagnostics)};
    Textures textures(scene, searchPath);
    for (std::size_t mesh = 0; mesh < placements.size(); ++mesh) {
        if (placements[mesh].empty()) {
            continue;
        }
        const aiMesh& source = *scene.mMeshes[mesh];
        const bool rigid = ties[mesh].empty();
        const Shape shape = weldedShape(
            source, verticesWithMaterial(scene, source, shading, textures, diagnostics),
            rigid ? std::vector<Influences>() : influencesOn(source, ties[mesh], *armature));
        for (const std::size_t node : placements[mesh]) {
            const Shape placed = rigid ? placedRigidly(shape, nodes, node, *armature)
                                       : placedByBones(shape, nodes, ties[mesh], *armature);
            if (const Status added = add(placed, nodes[node], whole); !added) {
                return added.diagnostics();
            }
        }
    }
    whole.images = std::move(textures).take();
    return {std::move(whole), std::move(diagnostics)};
}

} // namespace populace::models
