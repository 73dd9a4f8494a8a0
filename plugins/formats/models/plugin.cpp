#include "sdk/plugin.h"

#include "flatten.h"
#include "scene.h"

#include <assimp/scene.h>

namespace populace::models {
namespace {

bool moves(const aiScene& scene) {
    return scene.HasAnimations() ||
           std::ranges::any_of(std::span(scene.mMeshes, scene.mNumMeshes), &aiMesh::HasBones);
}

template <Shading shading>
Result<Asset> read(const std::filesystem::path& file) {
    const Result<Scene> scene = loadScene(file);
    if (!scene) {
        return scene.diagnostics();
    }
    Result<Mesh> mesh =
        flatten(**scene, shading, file.has_parent_path() ? file.parent_path() : ".");
    if (!mesh) {
        return mesh.diagnostics();
    }
    Diagnostics warnings = scene.diagnostics();
    append(warnings, mesh.diagnostics());
    if (moves(**scene)) {
        warnings.push_back(
            warning("the file also has animations or a skeleton; only its shape was read"));
    }
    return {Asset{.mesh = *std::move(mesh)}, std::move(warnings)};
}

} // namespace
} // namespace populace::models

POPULACE_PLUGIN(registrar) {
    using populace::Format;
    using populace::models::read;
    using enum populace::models::Shading;
    registrar.add(Format{"glTF model", {".gltf", ".glb"}, read<Gltf>});
    registrar.add(Format{"FBX model", {".fbx"}, read<Classic>});
    registrar.add(Format{"Collada model", {".dae"}, read<Classic>});
    registrar.add(Format{"Wavefront OBJ model", {".obj"}, read<Classic>});
    registrar.add(Format{"STL model", {".stl"}, read<Classic>});
    registrar.add(Format{"PLY model", {".ply"}, read<Classic>});
}
