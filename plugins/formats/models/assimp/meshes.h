#pragma once

#include "formats/models/source_scene.h"

#include <assimp/mesh.h>

namespace populace::models {

/// Finds nodes by name. A bone is known only by its name, which a mesh's node may share; the bone's
/// node then wins.
using NodeNames = std::map<std::string, std::size_t, std::less<>>;

glm::mat4 matrixOf(const aiMatrix4x4& rows);

/// The mesh's triangles, with `material` on every vertex. It notes in the scene what it leaves out.
SourceMesh convertMesh(const aiMesh& mesh, std::int16_t material, const NodeNames& names,
                       SourceScene& scene);

} // namespace populace::models
