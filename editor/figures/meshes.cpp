#include "figures/meshes.h"

#include "asset/bounding_box.h"
#include "asset/skin.h"
#include "asset/srgb.h"
#include "bodies/face.h"
#include "figures/render_state.h"
#include "meshing/normals.h"

#include <functional>

#include <map>
#include <numeric>

namespace populace {
namespace {

/// Calls `finish` with each piece, and with the index in `mesh` of each of the piece's vertices.
void splitByRenderState(
    const Mesh& mesh, Surface surface, const std::shared_ptr<const Asset>& model, Look look,
    const std::function<void(RenderMesh, std::span<const std::uint32_t>)>& finish) {
    std::map<RenderState, std::vector<Triangle>> groups;
    for (const Triangle& corners : mesh.triangles) {
        if (const auto state =
                renderStateOf(mesh.vertices[corners.front()], model.get(), surface, look)) {
            groups[*state].push_back(corners);
        }
    }
    constexpr std::uint32_t unused = UINT32_MAX;
    std::vector<std::uint32_t> newIndices(mesh.vertices.size(), unused);
    for (auto& [state, triangles] : groups) {
        RenderMesh piece = renderMeshFor(state, surface, model);
        piece.triangles = std::move(triangles);
        std::vector<std::uint32_t> sources;
        for (Triangle& corners : piece.triangles) {
            for (std::uint32_t& corner : corners) {
                if (newIndices[corner] == unused) {
                    newIndices[corner] = static_cast<std::uint32_t>(sources.size());
                    sources.push_back(corner);
                }
                corner = newIndices[corner];
            }
        }
        for (const std::uint32_t source : sources) {
            const Vertex& vertex = mesh.vertices[source];
            piece.vertices.push_back(
                {vertex.position, baseColourOf(vertex, model.get()), vertex.normal,
                 state.usesVertexOpacity ? static_cast<float>(vertex.opacity) / opaque : 1,
                 vertex.uvSet(state.map.uvSet)});
            if (state.hasDetailMaps()) {
                piece.details.push_back(detailVertexOf(vertex, state));
            }
            newIndices[source] = unused;
        }
        judgeFaintness(piece, look);
        finish(std::move(piece), sources);
    }
}

Influences firstInfluences(Influences influences, std::size_t count) {
    const std::span weights(influences.weights);
    std::ranges::fill(weights.subspan(count), 0.F);
    const float sum = std::max(std::accumulate(weights.begin(), weights.end(), 0.F), tiny);
    for (float& weight : weights) {
        weight /= sum;
    }
    return influences;
}

float areaOf(const auto& mesh) {
    float area = tiny;
    for (const auto& [a, b, c] : mesh.triangles) {
        const Vec3& corner = mesh.vertices[a].position;
        area += glm::length(glm::cross(mesh.vertices[b].position - corner,
                                       mesh.vertices[c].position - corner)) /
                2;
    }
    return area;
}

FigureMesh figureMeshOf(Mesh mesh, std::span<const SkinBinding> bindings) {
    FigureMesh figure{std::move(mesh)};
    for (const auto& [joint, other, weight, paint] : bindings) {
        figure.skin.push_back({{other, joint}, {weight, 1 - weight}});
        figure.paints.push_back(paint);
    }
    return figure;
}

} // namespace

float baseColourOf(const Vertex& vertex, const Asset* model) {
    const Vec3 tint =
        vertex.material == noMaterial
            ? Vec3(1)
            : Vec3(model->materials[static_cast<std::size_t>(vertex.material)].baseColour);
    return packColour(tint == Vec3(1)
                          ? vertex.colour
                          : fromLinear(glm::clamp(tint, 0.F, 1.F) * toLinear(vertex.colour)));
}

RenderMeshes toRenderMeshes(const Mesh& mesh, Surface surface,
                            const std::shared_ptr<const Asset>& model, Look look) {
    RenderMeshes pieces;
    const auto keep = [&](RenderMesh piece, std::span<const std::uint32_t>) {
        pieces.push_back(std::make_shared<const RenderMesh>(std::move(piece)));
    };
    if (std::ranges::all_of(mesh.vertices,
                            [](const Vertex& it) { return it.crease == noCrease; })) {
        splitByRenderState(mesh, surface, model, look, keep);
    } else {
        splitByRenderState(computeNormals(mesh, Uncreased::Flat).mesh, surface, model, look, keep);
    }
    return pieces;
}

RenderMeshes toRenderMeshes(const FigureMesh& figure, const Lod& lod, float size) {
    const float area = areaOf(figure.mesh) / std::max(figure.share, tiny);
    const Vec3 box = boundingBoxOf(figure.mesh).size();
    RenderMeshes pieces;
    const auto finish = [&](RenderMesh piece, std::span<const std::uint32_t> sources) {
        for (std::size_t i = 0; i < sources.size(); ++i) {
            RenderVertex& vertex = piece.vertices[i];
            vertex.paint =
                figure.paints.empty() ? 0 : static_cast<float>(figure.paints[sources[i]]);
            vertex.slot = figure.slots.empty() ? -1 : static_cast<float>(figure.slots[sources[i]]);
            piece.deforms = piece.deforms || vertex.slot >= 0;
            piece.skin.push_back(firstInfluences(figure.skin[sources[i]], lod.influences));
        }
        // Two would turn the normal by one joint alone, which shows from close by.
        const std::size_t inUse = influencesInUse(piece.skin);
        piece.influences = inUse == 1 ? 1 : std::min(inUse > 4 ? maxInfluences : 4, lod.influences);
        if (lod.error > 0) {
            simplify(piece, lod.error * size, areaOf(piece) / area, std::max({box.x, box.y, box.z}),
                     lod.seams);
        }
        if (!piece.triangles.empty()) {
            pieces.push_back(std::make_shared<const RenderMesh>(std::move(piece)));
        }
    };
    splitByRenderState(figure.mesh, Surface::Figure, figure.model, figure.look, finish);
    return pieces;
}

RenderMeshes toRenderMeshes(const Skin& skin, Lod lod, float size) {
    const ShadedMesh lit = computeNormals(skin.mesh);
    lod.influences = std::min<std::size_t>(lod.influences, 2);
    return toRenderMeshes(figureMeshOf(lit.mesh, lit.extended(skin.bindings)), lod, size);
}

RenderMeshes faceRenderMeshes() {
    FigureMesh face = figureMeshOf(faceSkin().mesh, faceSkin().bindings);
    for (Vertex& vertex : face.mesh.vertices) {
        vertex.normal = {0, 0, 1};
    }
    return toRenderMeshes(face, {.influences = 2}, 0);
}

} // namespace populace
