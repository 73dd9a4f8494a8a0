#include "formats/models/mesh_joiner.h"

#include "asset/shapes.h"
#include "core/language.h"
#include "core/text.h"
#include "formats/models/source_mesh.h"

namespace populace::models {
namespace {

void flipWindingIfMirrored(Mesh& mesh, const glm::mat4& matrix) {
    if (glm::determinant(matrix) < 0) {
        for (Triangle& corners : mesh.triangles) {
            std::swap(corners[1], corners[2]);
        }
    }
}

/// Places a mesh by its node's transform, and binds it to the joint that the node moves with.
void placeRigidly(SourceMesh& source, const Nodes& nodes, std::size_t node,
                  const Armature& armature) {
    transformVertices(source, [&](std::size_t) { return nodes[node].toWorld; });
    flipWindingIfMirrored(source.mesh, nodes[node].toWorld);
    if (!armature.rig.empty()) {
        source.skin.assign(source.mesh.vertices.size(), {{armature.joints[node]}, {1}});
    }
}

/// Places a skinned mesh by its bones. Its own node's transform is ignored.
void placeByBones(SourceMesh& source, const Nodes& nodes, const Armature& armature) {
    std::vector<glm::mat4> toWorld;
    toWorld.reserve(source.bones.size());
    for (const auto& [node, toNode] : source.bones) {
        toWorld.push_back(nodes[node].toWorld * toNode);
    }
    const auto matrixOf = [&](std::size_t vertex) {
        const auto& [bones, weights] = source.skin[vertex];
        glm::mat4 sum(0);
        for (std::size_t i = 0; i < bones.size() && weights.at(i) > 0; ++i) {
            sum += weights.at(i) * toWorld[bones.at(i)];
        }
        return sum;
    };
    transformVertices(source, matrixOf);
    flipWindingIfMirrored(source.mesh, toWorld[source.skin.front().joints[0]]);
    for (Influences& influences : source.skin) {
        std::array<JointWeight, maxInfluences> pulls;
        for (std::size_t i = 0; i < pulls.size(); ++i) {
            pulls.at(i) = {armature.joints[source.bones[influences.joints.at(i)].node],
                           influences.weights.at(i)};
        }
        influences = strongestInfluences(pulls, 0);
    }
}

void applyRestWeights(SourceMesh& source, const Node& node) {
    for (std::size_t i = 0; i < std::min(source.morphs.size(), node.morphWeights.size()); ++i) {
        const float weight = source.morphs[i].restWeight = node.morphWeights[i];
        for (const MorphOffset& offset : source.morphs[i].offsets) {
            Vertex& vertex = source.mesh.vertices[offset.vertex];
            vertex.position += weight * offset.position;
            vertex.normal += vertex.hasNormal() ? weight * offset.normal : Vec3(0);
        }
    }
}

bool isWithinReach(const SourceMesh& source) {
    const auto isNear = [](const auto& item) {
        return glm::all(glm::lessThan(glm::abs(item.position), Vec3(maxCoordinate)));
    };
    return std::ranges::all_of(source.mesh.vertices, isNear) &&
           std::ranges::all_of(source.morphs, [&](const MorphTarget& morph) {
               return std::ranges::all_of(morph.offsets, isNear);
           });
}

void addPart(const SourceMesh& source, const std::string& name, std::size_t firstMorph,
             Asset& whole) {
    const auto first = static_cast<std::uint32_t>(whole.mesh.vertices.size());
    whole.parts.push_back({name, static_cast<std::uint32_t>(whole.mesh.triangles.size()),
                           static_cast<std::uint32_t>(source.mesh.triangles.size())});
    append(whole.mesh, source.mesh);
    whole.skin.insert(whole.skin.end(), source.skin.begin(), source.skin.end());
    for (const MorphTarget& morph : source.morphs) {
        MorphTarget& joined = whole.morphs[firstMorph++];
        joined.name = morph.name;
        joined.restWeight = morph.restWeight;
        for (const MorphOffset& offset : morph.offsets) {
            joined.offsets.emplace_back(offset).vertex += first;
        }
    }
}

} // namespace

MorphStarts findMorphStarts(const SourceScene& scene) {
    MorphStarts starts{0};
    for (const Node& node : scene.nodes) {
        std::size_t count = 0;
        for (const std::size_t mesh : node.meshes) {
            count = std::max(count, scene.meshes[mesh].morphs.size());
        }
        starts.push_back(starts.back() + count);
    }
    return starts;
}

Status joinMeshes(const SourceScene& scene, const Armature& armature,
                  const MorphStarts& morphStarts, Asset& whole) {
    std::vector<std::pair<std::size_t, std::size_t>> placements; // A mesh, and a node.
    std::size_t vertices = 0;
    for (std::size_t node = 0; node < scene.nodes.size(); ++node) {
        for (const std::size_t mesh : scene.nodes[node].meshes) {
            placements.emplace_back(mesh, node);
            vertices += scene.meshes[mesh].mesh.vertices.size();
        }
    }
    std::ranges::sort(placements);
    whole.mesh.vertices.reserve(vertices);
    whole.morphs.resize(morphStarts.back());
    for (const auto& [mesh, node] : placements) {
        SourceMesh placed = scene.meshes[mesh];
        applyRestWeights(placed, scene.nodes[node]);
        if (placed.bones.empty()) {
            placeRigidly(placed, scene.nodes, node, armature);
        } else {
            placeByBones(placed, scene.nodes, armature);
        }
        if (!isWithinReach(placed)) {
            return error(say("the node {} puts a vertex at no finite place within {:g} m; fix its "
                             "transform or its mesh, and export the model again",
                             inQuotes(scene.nodes[node].name), maxCoordinate));
        }
        addPart(placed, scene.nodes[node].name, morphStarts[node], whole);
    }
    return Done{};
}

} // namespace populace::models
