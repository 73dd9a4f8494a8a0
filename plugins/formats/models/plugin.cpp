#include "sdk/plugin.h"

#include "asset/gestures.h"
#include "core/language.h"
#include "flatten.h"
#include "scene.h"

namespace populace::models {
namespace {

template <ColourModel shading>
Result<Asset> read(const std::filesystem::path& file) {
    const Result<Scene> scene = loadScene(file);
    if (!scene) {
        return scene.diagnostics();
    }
    Result<Asset> asset =
        flatten(**scene, shading, file.has_parent_path() ? file.parent_path() : ".");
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
    registrar.add(Format{say("glTF model"), {".gltf", ".glb"}, read<Gltf>});
    registrar.add(Format{say("VRM avatar"), {".vrm"}, read<Gltf>});
    registrar.add(Format{say("VRM animation"), {".vrma"}, read<Gltf>});
    registrar.add(Format{say("FBX model"), {".fbx"}, read<Classic>});
    registrar.add(Format{say("Collada model"), {".dae"}, read<Classic>});
    registrar.add(Format{say("Wavefront OBJ model"), {".obj"}, read<Classic>});
    registrar.add(Format{say("STL model"), {".stl"}, read<Classic>});
    registrar.add(Format{say("PLY model"), {".ply"}, read<Classic>});
}
