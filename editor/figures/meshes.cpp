#include "figures/meshes.h"

#include "bodies/face.h"
#include "staging/shading.h"

#include <meshoptimizer.h>

#include <map>

namespace populace {
namespace {

DrawnVertex drawn(const Vertex& vertex, const Binding& binding, const Vec3& normal) {
    return {vertex.position,
            packed(vertex.colour),
            static_cast<float>(binding.joint),
            static_cast<float>(binding.other),
            binding.share,
            static_cast<float>(binding.paint),
            normal,
            vertex.spot};
}

/// A flat triangle has the colour of its last corner, and simplifying gives it other corners. So
/// each colour gets vertices of its own, whose seams keep a stripe from breaking into shards.
void partByColour(DrawnMesh& mesh) {
    std::map<std::tuple<std::uint32_t, float, float>, std::uint32_t> copies;
    std::vector<DrawnVertex> parted;
    for (Triangle& corners : mesh.triangles) {
        const DrawnVertex& last = mesh.vertices[corners.back()];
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

void simplify(DrawnMesh& mesh, float error) {
    if (!mesh.curved) {
        partByColour(mesh);
    }
    const float* positions = &mesh.vertices.front().position.x;
    unsigned* indices = mesh.triangles.front().data();
    const float extent =
        meshopt_simplifyScale(positions, mesh.vertices.size(), sizeof(DrawnVertex));
    const auto keep = [&](std::size_t count) { mesh.triangles.resize(count / 3); };
    keep(meshopt_simplify(indices, indices, 3 * mesh.triangles.size(), positions,
                          mesh.vertices.size(), sizeof(DrawnVertex), 0, error / extent));
    // Seams and loose parts stop that short on many imported meshes. Clustering has no such limit.
    const auto budget = static_cast<std::size_t>(16 * extent / error);
    if (mesh.triangles.size() > budget) {
        keep(meshopt_simplifySloppy(indices, indices, 3 * mesh.triangles.size(), positions,
                                    mesh.vertices.size(), sizeof(DrawnVertex), 3 * budget, 1));
    }
}

/// `source` says how each triangle looks.
Pieces split(const DrawnMesh& whole, const Mesh& source, std::span<const Image> images,
             float error) {
    std::map<std::tuple<std::int16_t, std::uint8_t, bool>, std::vector<Triangle>> byLook;
    for (const Triangle& corners : source.triangles) {
        const Vertex& first = source.vertices[corners.front()];
        byLook[{first.image, first.opacity, first.crease != noCrease}].push_back(corners);
    }
    Pieces pieces;
    for (auto& [look, triangles] : byLook) {
        const auto [image, opacity, curved] = look;
        DrawnMesh piece = whole;
        piece.triangles = std::move(triangles);
        piece.image = image == noImage ? Image() : images[static_cast<std::size_t>(image)];
        piece.curved = curved;
        piece.opacity = static_cast<float>(opacity) / opaque;
        // What has creases has faces of its own for its backs, which would veil the view twice.
        piece.twoSided = whole.twoSided && !(curved && opacity < opaque);
        if (error > 0) {
            simplify(piece, error);
        }
        if (!piece.triangles.empty()) {
            piece.vertices.resize(meshopt_optimizeVertexFetch(
                piece.vertices.data(), piece.triangles.front().data(), 3 * piece.triangles.size(),
                piece.vertices.data(), piece.vertices.size(), sizeof(DrawnVertex)));
            pieces.push_back(std::make_shared<const DrawnMesh>(std::move(piece)));
        }
    }
    return pieces;
}

DrawnMesh drawnMesh(const Mesh& mesh, Surface surface, bool twoSided,
                    std::span<const Vec3> normals = {}, std::span<const Binding> bindings = {}) {
    DrawnMesh whole{.surface = surface, .twoSided = twoSided};
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
        whole.vertices.push_back(drawn(mesh.vertices[i], bindings.empty() ? Binding() : bindings[i],
                                       normals.empty() ? Vec3(0) : normals[i]));
    }
    return whole;
}

} // namespace

Pieces piecesOf(const Mesh& mesh, Surface surface, std::span<const Image> images, bool twoSided) {
    if (!hasCreases(mesh)) {
        return split(drawnMesh(mesh, surface, twoSided), mesh, images, 0);
    }
    const ShadedMesh lit = shaded(mesh);
    return split(drawnMesh(lit.mesh, surface, twoSided, lit.normals), lit.mesh, images, 0);
}

Pieces piecesOf(const Skin& skin, float error, std::span<const Image> images, bool twoSided) {
    const ShadedMesh lit = shaded(skin.mesh);
    return split(
        drawnMesh(lit.mesh, Surface::Figure, twoSided, lit.normals, lit.extended(skin.bindings)),
        lit.mesh, images, error);
}

Pieces facePieces() {
    const Skin& face = faceSkin();
    const std::vector normals(face.bindings.size(), Vec3(0, 0, 1));
    return split(drawnMesh(face.mesh, Surface::Figure, false, normals, face.bindings), face.mesh,
                 {}, 0);
}

} // namespace populace
