#include "nodes.h"

namespace populace::models {

Nodes listNodes(const aiScene& scene) {
    Nodes nodes{{scene.mRootNode, 0, scene.mRootNode->mTransformation}};
    for (std::size_t next = 0; next < nodes.size(); ++next) {
        const Node parent = nodes[next];
        for (const aiNode* child :
             std::span(parent.source->mChildren, parent.source->mNumChildren)) {
            nodes.push_back({child, next, parent.toWorld * child->mTransformation});
        }
    }
    return nodes;
}

} // namespace populace::models
