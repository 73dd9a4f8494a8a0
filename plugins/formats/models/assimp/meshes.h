#pragma once

#include "formats/models/source_scene.h"

struct aiMesh; // NOLINT(readability-identifier-naming): the name is Assimp's

namespace populace::models {

/// Finds nodes by name. A bone is known only by its name, which a mesh's node may share; the bone's
/// node then wins.
using NodeNames = std::map<std::string, std::size_t, std::less<>>;

/// From the numbers of one of Assimp's matrices, which run row by row.
glm::mat4 matrixOf(const float* rows);

/// The mesh's triangles, with `material` on every vertex. It notes in the scene what it leaves out.
SourceMesh convertMesh(const aiMesh& mesh, std::int16_t material, const NodeNames& names,
                       SourceScene& scene);

} // namespace populace::models
