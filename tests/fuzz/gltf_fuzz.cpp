#include "harness.h"

namespace populace::fuzz::gltf_target {

POPULACE_FUZZ_TARGET(bytes) {
    static const Plugins plugins = pluginsOf("formats_models");
    if (const auto asset = plugins.read(scratchFile("model.glb", bytes))) {
        exercise(*asset);
    }
}

} // namespace populace::fuzz::gltf_target
