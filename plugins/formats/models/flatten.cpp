#include "flatten.h"

#include "asset/asset.h"
#include "core/text.h"
#include "shape.h"

#include <assimp/scene.h>
#include <fmt/core.h>

namespace populace::models {
namespace {

constexpr float farthest = 1e9F; ///< Metres from the origin.

struct Placement {
    const aiNode* node = nullptr;
    aiMatrix4x4 toWorld;
};

/// For each of the scene's meshes, everywhere that it stands.
using Placements = std::vector<std::vector<Placement>>;

Placements findPlacements(const aiScene& scene) {
    Placements placements(scene.mNumMeshes);
    std::vector<Placement> waiting{{scene.mRootNode, scene.mRootNode->mTransformation}};
    while (!waiting.empty()) {
        const Placement next = waiting.back();
        waiting.pop_back();
        for (const unsigned mesh : std::span(next.node->mMeshes, next.node->mNumMeshes)) {
            if (mesh < placements.size() && scene.mMeshes[mesh]->HasFaces()) {
                placements[mesh].push_back(next);
            }
        }
        for (const aiNode* child : std::span(next.node->mChildren, next.node->mNumChildren)) {
            waiting.push_back({child, next.toWorld * child->mTransformation});
        }
    }
    return placements;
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
    if (triangles == 0) {
        return {error("the file has no triangles; export a model with faces, as points, lines and "
                      "skeletons have no surface")};
    }
    if (triangles > mostTriangles) {
        return {error(fmt::format("the model has {} triangles, and the limit is {}; simplify it, "
                                  "or split it into several files",
                                  triangles, mostTriangles))};
    }
    if (faces > triangles) {
        return {warning("the model's points and lines were left out; only faces are read")};
    }
    return {};
}

Status place(const Mesh& shape, const Placement& placement, Mesh& whole) {
    const auto first = static_cast<std::uint32_t>(whole.vertices.size());
    for (const auto& [local, colour, image, spot] : shape.vertices) {
        const aiVector3D moved = placement.toWorld * aiVector3D(local.x, local.y, local.z);
        const Vec3 position(moved.x, moved.y, moved.z);
        if (!glm::all(glm::lessThan(glm::abs(position), Vec3(farthest)))) {
            return error(fmt::format("the node {} puts a vertex at no finite place within {:g} m; "
                                     "mend its transform or its mesh, and export the model again",
                                     inQuotes(placement.node->mName.C_Str()), farthest));
        }
        whole.vertices.push_back({position, colour});
    }
    const bool mirrored = placement.toWorld.Determinant() < 0;
    for (const auto& [a, b, c] : shape.triangles) {
        whole.triangles.push_back(
            {first + a, first + (mirrored ? c : b), first + (mirrored ? b : c)});
    }
    return Done{};
}

} // namespace

Result<Mesh> flatten(const aiScene& scene, Shading shading, const std::filesystem::path& folder) {
    const Placements placements = findPlacements(scene);
    Diagnostics diagnostics = checkFaces(scene, placements);
    if (hasErrors(diagnostics)) {
        return diagnostics;
    }
    Mesh whole;
    Textures textures(scene, folder);
    for (std::size_t mesh = 0; mesh < placements.size(); ++mesh) {
        if (placements[mesh].empty()) {
            continue;
        }
        const aiMesh& source = *scene.mMeshes[mesh];
        const Mesh shape =
            weldedShape(source, paint(scene, source, shading, textures, diagnostics));
        for (const Placement& placement : placements[mesh]) {
            if (const Status placed = place(shape, placement, whole); !placed) {
                return placed.diagnostics();
            }
        }
    }
    return {std::move(whole), std::move(diagnostics)};
}

} // namespace populace::models
