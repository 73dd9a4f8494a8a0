#include "formats/models/assimp/meshes.h"

#include "core/language.h"
#include "formats/models/assimp/materials.h"
#include "formats/models/source_mesh.h"

#include <assimp/mesh.h>
#include <glm/gtc/type_ptr.hpp>

namespace populace::models {
namespace {

Vec3 fromAssimp(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

Vertex vertexOf(const aiMesh& mesh, unsigned index, std::int16_t material) {
    Vertex vertex{
        fromAssimp(mesh.mVertices[index]),
        mesh.HasVertexColors(0)
            ? colourOf(mesh.mColors[0][index].r, mesh.mColors[0][index].g, mesh.mColors[0][index].b)
            : rgb(0xffffff),
        material};
    for (unsigned set = 0; set < maxUvSets; ++set) {
        if (mesh.HasTextureCoords(set)) {
            const aiVector3D& uv = mesh.mTextureCoords[set][index];
            vertex.uvSet(set) = soundUv({uv.x, 1 - uv.y});
        }
    }
    if (mesh.HasNormals()) {
        vertex.normal = directionOrZero(fromAssimp(mesh.mNormals[index]));
    }
    if (mesh.HasTangentsAndBitangents()) {
        const Vec3 tangent = directionOrZero(fromAssimp(mesh.mTangents[index]));
        const float side =
            glm::dot(glm::cross(vertex.normal, tangent), fromAssimp(mesh.mBitangents[index]));
        vertex.tangent = {tangent, side < 0 ? -1 : 1};
    }
    return vertex;
}

void addSkin(SourceMesh& converted, const aiMesh& mesh, const NodeNames& names,
             std::set<std::string>& leftOut) {
    std::vector<std::vector<JointWeight>> pulls(mesh.HasBones() ? mesh.mNumVertices : 0);
    for (const aiBone* bone : std::span(mesh.mBones, mesh.HasBones() ? mesh.mNumBones : 0)) {
        const auto node = names.find(bone->mName.C_Str());
        const glm::mat4 toNode = matrixOf(bone->mOffsetMatrix[0]);
        if (node == names.end() || !std::isnormal(glm::determinant(toNode))) {
            continue;
        }
        const auto index = static_cast<std::uint16_t>(converted.bones.size());
        converted.bones.push_back({node->second, toNode});
        for (const aiVertexWeight& weight :
             std::span(bone->mWeights, bone->mWeights == nullptr ? 0 : bone->mNumWeights)) {
            if (weight.mVertexId < pulls.size()) {
                pulls[weight.mVertexId].push_back({index, weight.mWeight});
            }
        }
    }
    for (std::size_t vertex = 0; vertex < pulls.size() && !converted.bones.empty(); ++vertex) {
        converted.skin.push_back(keptInfluences(pulls[vertex], leftOut));
    }
}

/// Assimp gives a morph target as the whole mesh in its new shape.
MorphTarget morphOf(const aiAnimMesh& shape, const Mesh& mesh) {
    MorphTarget morph{shape.mName.C_Str()};
    const std::size_t count = shape.HasPositions() ? shape.mNumVertices : 0;
    for (std::uint32_t i = 0; i < std::min(count, mesh.vertices.size()); ++i) {
        const Vertex& vertex = mesh.vertices[i];
        const Vec3 moved = fromAssimp(shape.mVertices[i]) - vertex.position;
        const Vec3 normal =
            shape.HasNormals() ? directionOrZero(fromAssimp(shape.mNormals[i])) : Vec3(0);
        if (moved != Vec3(0)) {
            morph.offsets.push_back(
                {i, moved, normal == Vec3(0) ? normal : normal - vertex.normal});
        }
    }
    return morph;
}

} // namespace

glm::mat4 matrixOf(const float* rows) {
    return glm::transpose(glm::make_mat4(rows));
}

SourceMesh convertMesh(const aiMesh& mesh, std::int16_t material, const NodeNames& names,
                       SourceScene& scene) {
    SourceMesh converted;
    if (!mesh.HasFaces() || !mesh.HasPositions()) {
        return converted;
    }
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices == 3) {
            converted.mesh.triangles.push_back(
                {face.mIndices[0], face.mIndices[1], face.mIndices[2]});
        } else {
            scene.hasPointsOrLines = true;
        }
    }
    converted.mesh.vertices.reserve(mesh.mNumVertices);
    for (unsigned index = 0; index < mesh.mNumVertices; ++index) {
        converted.mesh.vertices.push_back(vertexOf(mesh, index, material));
    }
    for (const aiAnimMesh* shape : std::span(mesh.mAnimMeshes, mesh.mNumAnimMeshes)) {
        converted.morphs.push_back(morphOf(*shape, converted.mesh));
    }
    if (mesh.HasNormals()) {
        fillMissingNormals(converted.mesh);
    }
    addSkin(converted, mesh, names, scene.leftOut);
    if (mesh.HasTextureCoords(maxUvSets)) {
        scene.leftOut.insert(say("UV sets beyond the first {}", maxUvSets));
    }
    if (mesh.HasVertexColors(1)) {
        scene.leftOut.insert(say("vertex colours beyond the first set"));
    }
    return converted;
}

} // namespace populace::models
