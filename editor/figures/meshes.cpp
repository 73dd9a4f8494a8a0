#include "figures/meshes.h"

#include "bodies/face.h"
#include "meshing/normals.h"

#include <meshoptimizer.h>

#include <map>

namespace populace {
namespace {

RenderVertex toRenderVertex(const Vertex& vertex, const SkinBinding& binding, const Vec3& normal) {
    return {vertex.position,
            packColour(vertex.colour),
            static_cast<float>(binding.joint),
            static_cast<float>(binding.other),
            binding.weight,
            static_cast<float>(binding.paint),
            normal,
            vertex.uv};
}

/// A flat-shaded triangle takes the colour of its last vertex, and simplification changes its
/// vertices. So each colour gets its own vertices, whose seams keep a stripe from breaking into
/// shards.
void splitVerticesByColour(RenderMesh& mesh) {
    std::map<std::tuple<std::uint32_t, float, float>, std::uint32_t> copies;
    std::vector<RenderVertex> parted;
    for (Triangle& corners : mesh.triangles) {
        const RenderVertex& last = mesh.vertices[corners.back()];
        for (std::uint32_t& corner : corners) {
            const auto [copy, fresh] = copies.try_emplace(
                {corner, last.colour, last.paint}, static_cast<std::uint32_t>(parted.size()));
            if (fresh) {
                parted.push_back(mesh.vertices[corner]);
                parted.back().colour = last.colour;
                parted.back().paint = last.paint;
            }
            corner = copy->second;
        }
    }
    mesh.vertices = std::move(parted);
}

void simplify(RenderMesh& mesh, float error) {
    if (!mesh.smooth) {
        splitVerticesByColour(mesh);
    }
    const float* positions = &mesh.vertices.front().position.x;
    unsigned* indices = mesh.triangles.front().data();
    const float extent =
        meshopt_simplifyScale(positions, mesh.vertices.size(), sizeof(RenderVertex));
    const auto keep = [&](std::size_t count) { mesh.triangles.resize(count / 3); };
    keep(meshopt_simplify(indices, indices, 3 * mesh.triangles.size(), positions,
                          mesh.vertices.size(), sizeof(RenderVertex), 0, error / extent));
    // Seams and loose parts stop that simplifier early on many imported meshes. Vertex clustering
    // has no such limit.
    const auto budget = static_cast<std::size_t>(16 * extent / error);
    if (mesh.triangles.size() > budget) {
        keep(meshopt_simplifySloppy(indices, indices, 3 * mesh.triangles.size(), positions,
                                    mesh.vertices.size(), sizeof(RenderVertex), 3 * budget, 1));
    }
}

/// `source` gives each triangle's material.
RenderMeshes splitByMaterial(const RenderMesh& whole, const Mesh& source,
                             std::span<const Image> images, float error) {
    std::map<std::tuple<std::int16_t, std::uint8_t, bool>, std::vector<Triangle>> byMaterial;
    for (const Triangle& corners : source.triangles) {
        const Vertex& first = source.vertices[corners.front()];
        byMaterial[{first.image, first.opacity, first.crease != noCrease}].push_back(corners);
    }
    RenderMeshes pieces;
    for (auto& [look, triangles] : byMaterial) {
        const auto [image, opacity, smooth] = look;
        RenderMesh piece = whole;
        piece.triangles = std::move(triangles);
        piece.image = image == noImage ? Image() : images[static_cast<std::size_t>(image)];
        piece.smooth = smooth;
        piece.opacity = static_cast<float>(opacity) / opaque;
        // A smooth-shaded mesh already has separate back faces, so drawing a translucent one
        // two-sided would blend it twice.
        piece.twoSided = whole.twoSided && !(smooth && opacity < opaque);
        if (error > 0) {
            simplify(piece, error);
        }
        if (!piece.triangles.empty()) {
            piece.vertices.resize(meshopt_optimizeVertexFetch(
                piece.vertices.data(), piece.triangles.front().data(), 3 * piece.triangles.size(),
                piece.vertices.data(), piece.vertices.size(), sizeof(RenderVertex)));
            pieces.push_back(std::make_shared<const RenderMesh>(std::move(piece)));
        }
    }
    return pieces;
}

RenderMesh toRenderMesh(const Mesh& mesh, Surface surface, bool twoSided,
                        std::span<const Vec3> normals = {},
                        std::span<const SkinBinding> bindings = {}) {
    RenderMesh whole{.surface = surface, .twoSided = twoSided};
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
        whole.vertices.push_back(toRenderVertex(mesh.vertices[i],
                                                bindings.empty() ? SkinBinding() : bindings[i],
                                                normals.empty() ? Vec3(0) : normals[i]));
    }
    return whole;
}

} // namespace

RenderMeshes toRenderMeshes(const Mesh& mesh, Surface surface, std::span<const Image> images,
                            bool twoSided) {
    if (!hasCreases(mesh)) {
        return splitByMaterial(toRenderMesh(mesh, surface, twoSided), mesh, images, 0);
    }
    const ShadedMesh lit = computeNormals(mesh);
    return splitByMaterial(toRenderMesh(lit.mesh, surface, twoSided, lit.normals), lit.mesh, images,
                           0);
}

RenderMeshes toRenderMeshes(const Skin& skin, float error, std::span<const Image> images,
                            bool twoSided) {
    const ShadedMesh lit = computeNormals(skin.mesh);
    return splitByMaterial(
        toRenderMesh(lit.mesh, Surface::Figure, twoSided, lit.normals, lit.extended(skin.bindings)),
        lit.mesh, images, error);
}

RenderMeshes faceRenderMeshes() {
    const Skin& face = faceSkin();
    const std::vector normals(face.bindings.size(), Vec3(0, 0, 1));
    return splitByMaterial(toRenderMesh(face.mesh, Surface::Figure, false, normals, face.bindings),
                           face.mesh, {}, 0);
}

} // namespace populace
