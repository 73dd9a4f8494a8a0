#include "sdk/plugin.h"

#include "asset/gestures.h"
#include "core/language.h"
#include "flatten.h"
#include "scene.h"

namespace populace::models {
namespace {

template <ColourModel shading>
Result<Asset> read(const std::filesystem::path& file, const ReadOptions& options) {
    const SearchPath searchPath(file, options);
    const Result<Scene> scene = loadScene(file, searchPath);
    if (!scene) {
        return scene.diagnostics();
    }
    Result<Asset> asset = flatten(**scene, shading, searchPath);
    if (!asset) {
        return asset.diagnostics();
    }
    Diagnostics warnings = scene.diagnostics();
    append(warnings, asset.diagnostics());
    for (Clip& clip : asset->clips) {
        if (clip.name.empty()) {
            clip.name = file.stem().string();
        }
    }
    if (!asset->skin.empty()) {
        asset->gestureTable = gesturesOfClips(asset->clips);
    }
    return {*std::move(asset), std::move(warnings)};
}

} // namespace
} // namespace populace::models

POPULACE_PLUGIN(registrar) {
    using populace::Format;
    using populace::say;
    using populace::models::read;
    using enum populace::models::ColourModel;
    registrar.add(Format{
        .name = say("glTF model"), .suffixes = {".gltf", ".glb"}, .readWithOptions = read<Gltf>});
    registrar.add(
        Format{.name = say("VRM avatar"), .suffixes = {".vrm"}, .readWithOptions = read<Gltf>});
    registrar.add(
        Format{.name = say("VRM animation"), .suffixes = {".vrma"}, .readWithOptions = read<Gltf>});
    registrar.add(
        Format{.name = say("FBX model"), .suffixes = {".fbx"}, .readWithOptions = read<Classic>});
    registrar.add(Format{
        .name = say("Collada model"), .suffixes = {".dae"}, .readWithOptions = read<Classic>});
    registrar.add(Format{.name = say("Wavefront OBJ model"),
                         .suffixes = {".obj"},
                         .readWithOptions = read<Classic>});
    registrar.add(
        Format{.name = say("STL model"), .suffixes = {".stl"}, .readWithOptions = read<Classic>});
    registrar.add(
        Format{.name = say("PLY model"), .suffixes = {".ply"}, .readWithOptions = read<Classic>});
}
