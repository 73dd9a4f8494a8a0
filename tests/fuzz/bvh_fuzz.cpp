#include "harness.h"

namespace populace::fuzz::bvh_target {

POPULACE_FUZZ_TARGET(bytes) {
    static const Plugins plugins = pluginsOf("formats_bvh");
    if (const auto asset = plugins.read(scratchFile("clip.bvh", bytes))) {
        exercise(*asset);
    }
}

} // namespace populace::fuzz::bvh_target
