#include "sdk/plugin.h"

#include "asset/gestures.h"
#include "core/file.h"
#include "core/language.h"
#include "formats/models/assimp/reader.h"
#include "formats/models/flatten.h"
#include "formats/models/gltf/reader.h"

namespace populace::models {
namespace {

Status checkFile(const std::filesystem::path& file) {
    std::error_code fault;
    const auto size = std::filesystem::file_size(file, fault);
    if (fault) {
        return error(say("cannot open it: {}", fault.message()));
    }
    if (size == 0) {
        return error(say("the file is empty; export the model again"));
    }
    if (size > maxFileSize) {
        return error(say("the file is over the limit of {} MB", maxFileSize >> 20U));
    }
    return Done{};
}

template <auto ReadScene>
Result<Asset> read(const std::filesystem::path& file, const ReadOptions& options) {
    const Status usable = checkFile(file);
    Result<SourceScene> scene =
        usable ? ReadScene(file, SearchPath(file, options)) : usable.diagnostics();
    if (!scene) {
        return scene.diagnostics();
    }
    Diagnostics warnings = scene.diagnostics();
    Result<Asset> asset = flatten(*std::move(scene));
    if (!asset) {
        return asset.diagnostics();
    }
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
    constexpr auto gltf = populace::models::read<populace::models::readGltf>;
    constexpr auto assimp = populace::models::read<populace::models::readWithAssimp>;
    registrar.add(
        Format{.name = say("glTF model"), .suffixes = {".gltf", ".glb"}, .readWithOptions = gltf});
    registrar.add(Format{.name = say("VRM avatar"), .suffixes = {".vrm"}, .readWithOptions = gltf});
    registrar.add(
        Format{.name = say("VRM animation"), .suffixes = {".vrma"}, .readWithOptions = gltf});
    registrar.add(
        Format{.name = say("FBX model"), .suffixes = {".fbx"}, .readWithOptions = assimp});
    registrar.add(
        Format{.name = say("Collada model"), .suffixes = {".dae"}, .readWithOptions = assimp});
    registrar.add(Format{
        .name = say("Wavefront OBJ model"), .suffixes = {".obj"}, .readWithOptions = assimp});
    registrar.add(
        Format{.name = say("STL model"), .suffixes = {".stl"}, .readWithOptions = assimp});
    registrar.add(
        Format{.name = say("PLY model"), .suffixes = {".ply"}, .readWithOptions = assimp});
}
