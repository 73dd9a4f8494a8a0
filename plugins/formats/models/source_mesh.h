#pragma once

#include "asset/skin.h"
#include "formats/models/source_scene.h"

#include <functional>

namespace populace::models {

/// Joins the vertices that are alike in every way, and leaves out those that no triangle uses.
void weld(SourceMesh& source);

/// Transforms each vertex, with its normal, tangent and morph offsets, by the matrix for its index.
void transformVertices(SourceMesh& source, const std::function<glm::mat4(std::size_t)>& matrixOf);

/// For a mesh that has normals: gives each vertex that lacks one that of a face which it is in.
void fillMissingNormals(Mesh& mesh);

/// The strongest of a vertex's weights. Notes in `leftOut` if it has more than fit.
Influences keptInfluences(std::span<const JointWeight> weights, std::set<std::string>& leftOut);

/// Of unit length; or zero, if it has no direction or is not finite.
Vec3 directionOrZero(const Vec3& vector);

/// Replaces a UV that is not finite, or too large to address a texel, with zero.
Vec2 soundUv(Vec2 uv);

} // namespace populace::models
