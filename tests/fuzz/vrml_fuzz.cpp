#include "harness.h"

namespace populace::fuzz::vrml_target {

POPULACE_FUZZ_TARGET(bytes) {
    static const Plugins plugins = pluginsOf("formats_vrml");
    if (const auto asset = plugins.read(scratchFile("avatar.wrl", bytes))) {
        exercise(*asset);
    }
}

} // namespace populace::fuzz::vrml_target
