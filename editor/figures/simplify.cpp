#include "figures/simplify.h"

#include <meshoptimizer.h>

#include <map>

namespace populace {
namespace {

/// A flat-shaded triangle takes the colour of its last vertex, and simplification changes its
/// vertices. So each colour gets its own vertices, whose seams keep a stripe from breaking into
/// shards.
void splitVerticesByColour(RenderMesh& mesh) {
    std::map<std::tuple<std::uint32_t, float, float>, std::uint32_t> copies;
    std::vector<RenderVertex> parted;
    std::vector<Influences> skin;
    std::vector<DetailVertex> details;
    for (Triangle& corners : mesh.triangles) {
        const RenderVertex& last = mesh.vertices[corners.back()];
        for (std::uint32_t& corner : corners) {
            const auto [copy, fresh] = copies.try_emplace(
                {corner, last.colour, last.paint}, static_cast<std::uint32_t>(parted.size()));
            if (fresh) {
                parted.push_back(mesh.vertices[corner]);
                parted.back().colour = last.colour;
                parted.back().paint = last.paint;
                skin.push_back(mesh.skin[corner]);
                if (!mesh.details.empty()) {
                    details.push_back(mesh.details[corner]);
                }
            }
            corner = copy->second;
        }
    }
    mesh.vertices = std::move(parted);
    mesh.skin = std::move(skin);
    mesh.details = std::move(details);
}

void dropUnusedVertices(RenderMesh& mesh) {
    std::vector<unsigned> remap(mesh.vertices.size());
    unsigned* indices = mesh.triangles.front().data();
    const std::size_t used = meshopt_optimizeVertexFetchRemap(
        remap.data(), indices, 3 * mesh.triangles.size(), remap.size());
    meshopt_remapIndexBuffer(indices, indices, 3 * mesh.triangles.size(), remap.data());
    const auto reorder = [&](auto& items) {
        meshopt_remapVertexBuffer(items.data(), items.data(), items.size(), sizeof items[0],
                                  remap.data());
        items.resize(used);
    };
    reorder(mesh.vertices);
    reorder(mesh.skin);
    if (!mesh.details.empty()) {
        reorder(mesh.details);
    }
}

/// Joins the vertices that are in one place and move alike.
void weldVertices(RenderMesh& mesh) {
    const std::array<meshopt_Stream, 3> streams{
        {{&mesh.vertices.front().position, sizeof(Vec3), sizeof(RenderVertex)},
         {&mesh.vertices.front().slot, sizeof(float), sizeof(RenderVertex)},
         {mesh.skin.data(), sizeof(Influences), sizeof(Influences)}}};
    unsigned* indices = mesh.triangles.front().data();
    meshopt_generateShadowIndexBufferMulti(indices, indices, 3 * mesh.triangles.size(),
                                           mesh.vertices.size(), streams.data(), streams.size());
    dropUnusedVertices(mesh);
}

} // namespace

void simplify(RenderMesh& mesh, float error, float share, float extent, Seams seams) {
    if (seams == Seams::Welded && mesh.image == nullptr && mesh.details.empty()) {
        weldVertices(mesh);
    } else if (!mesh.smooth) {
        splitVerticesByColour(mesh);
    }
    const float* positions = &mesh.vertices.front().position.x;
    unsigned* indices = mesh.triangles.front().data();
    const float ownExtent = std::max(
        meshopt_simplifyScale(positions, mesh.vertices.size(), sizeof(RenderVertex)), error);
    const auto keep = [&](std::size_t count) { mesh.triangles.resize(count / 3); };
    keep(meshopt_simplify(indices, indices, 3 * mesh.triangles.size(), positions,
                          mesh.vertices.size(), sizeof(RenderVertex), 0, error / ownExtent));
    // Seams and loose parts stop that simplifier early on many imported meshes. Vertex clustering
    // has no such limit.
    constexpr std::size_t smallestBudget = 24;
    const auto budget =
        std::max(static_cast<std::size_t>(16 * share * extent / error), smallestBudget);
    if (mesh.triangles.size() > budget) {
        keep(meshopt_simplifySloppy(indices, indices, 3 * mesh.triangles.size(), positions,
                                    mesh.vertices.size(), sizeof(RenderVertex), 3 * budget, 1));
    }
    if (!mesh.triangles.empty()) {
        meshopt_optimizeVertexCache(indices, indices, 3 * mesh.triangles.size(),
                                    mesh.vertices.size());
        dropUnusedVertices(mesh);
    }
}

} // namespace populace
