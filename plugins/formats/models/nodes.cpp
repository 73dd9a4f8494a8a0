#include "nodes.h"

#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace populace::models {
namespace {

glm::mat4 matrixOf(const aiMatrix4x4& rows) {
    return glm::transpose(glm::make_mat4(rows[0]));
}

} // namespace

Nodes listNodes(const aiScene& scene) {
    Nodes nodes;
    std::vector<std::pair<const aiNode*, std::size_t>> found{{scene.mRootNode, 0}};
    for (std::size_t next = 0; next < found.size(); ++next) {
        const auto [source, parent] = found[next];
        const glm::mat4 toParent = matrixOf(source->mTransformation);
        nodes.push_back({source->mName.C_Str(),
                         {source->mMeshes, source->mNumMeshes},
                         parent,
                         toParent,
                         next == 0 ? toParent : nodes[parent].toWorld * toParent});
        for (const aiNode* child : std::span(source->mChildren, source->mNumChildren)) {
            found.emplace_back(child, next);
        }
    }
    return nodes;
}

NodeNames nameNodes(const Nodes& nodes) {
    NodeNames named;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        std::size_t& known = named.try_emplace(nodes[node].name, node).first->second;
        known = nodes[known].meshes.empty() ? known : node;
    }
    return named;
}

BoneBindings findBoneBindings(const aiScene& scene, const Nodes& nodes) {
    const NodeNames named = nameNodes(nodes);
    std::vector<bool> used(scene.mNumMeshes);
    for (const Node& node : nodes) {
        for (const unsigned mesh : node.meshes) {
            if (mesh < used.size()) {
                used[mesh] = true;
            }
        }
    }
    BoneBindings ties(scene.mNumMeshes);
    for (std::size_t mesh = 0; mesh < ties.size(); ++mesh) {
        const aiMesh& source = *scene.mMeshes[mesh];
        for (const aiBone* bone :
             std::span(source.mBones, used[mesh] && source.HasBones() ? source.mNumBones : 0)) {
            const auto node = named.find(bone->mName.C_Str());
            const glm::mat4 toNode = matrixOf(bone->mOffsetMatrix);
            if (node != named.end() && std::isnormal(glm::determinant(toNode))) {
                ties[mesh].push_back({node->second, bone, toNode});
            }
        }
        std::ranges::sort(ties[mesh], {}, &BoneBinding::node);
    }
    return ties;
}

} // namespace populace::models
