#include "figures/meshes.h"

#include "bodies/face.h"
#include "staging/surfaces.h"

#include <meshoptimizer.h>

#include <map>

namespace populace {
namespace {

DrawnVertex drawn(const Vertex& vertex, const Binding& binding = {}, const Vec3& normal = Vec3(0)) {
    return {vertex.position,
            packed(vertex.colour),
            static_cast<float>(binding.joint),
            static_cast<float>(binding.other),
            binding.share,
            static_cast<float>(binding.paint),
            normal,
            vertex.spot};
}

void simplify(DrawnMesh& mesh, float error) {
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

/// `source` says which image each triangle has.
Pieces split(const DrawnMesh& whole, const Mesh& source, std::span<const Image> images,
             float error) {
    std::map<std::int16_t, std::vector<Triangle>> byImage;
    for (const Triangle& corners : source.triangles) {
        byImage[source.vertices[corners.front()].image].push_back(corners);
    }
    Pieces pieces;
    for (auto& [image, triangles] : byImage) {
        DrawnMesh piece = whole;
        piece.triangles = std::move(triangles);
        piece.image = image == noImage ? Image() : images[static_cast<std::size_t>(image)];
        if (error > 0) {
            simplify(piece, error);
        }
        if (!piece.triangles.empty()) {
            piece.vertices.resize(meshopt_optimizeVertexFetch(
                piece.vertices.data(), piece.triangles.front().data(), 3 * piece.triangles.size(),
                whole.vertices.data(), whole.vertices.size(), sizeof(DrawnVertex)));
            pieces.push_back(std::make_shared<const DrawnMesh>(std::move(piece)));
        }
    }
    return pieces;
}

DrawnMesh skinned(const Skin& skin, std::span<const Vec3> normals, bool twoSided) {
    DrawnMesh whole{.surface = Surface::Figure, .twoSided = twoSided};
    for (std::size_t i = 0; i < normals.size(); ++i) {
        whole.vertices.push_back(drawn(skin.mesh.vertices[i], skin.bindings[i], normals[i]));
    }
    return whole;
}

} // namespace

Pieces piecesOf(const Mesh& mesh, Surface surface, std::span<const Image> images, bool twoSided) {
    DrawnMesh whole{.surface = surface, .twoSided = twoSided};
    for (const Vertex& vertex : mesh.vertices) {
        whole.vertices.push_back(drawn(vertex));
    }
    return split(whole, mesh, images, 0);
}

Pieces piecesOf(const Skin& skin, float error, std::span<const Image> images, bool twoSided) {
    return split(skinned(skin, smoothNormals(skin.mesh), twoSided), skin.mesh, images, error);
}

Pieces facePieces() {
    const Skin& face = faceSkin();
    return split(skinned(face, std::vector(face.bindings.size(), Vec3(0, 0, 1)), false), face.mesh,
                 {}, 0);
}

} // namespace populace
