#include "harness.h"

void populace::fuzz::feed(std::string_view bytes) {
    static const Plugins plugins = pluginsOf("formats_bvh");
    if (const auto asset = plugins.read(scratchFile("clip.bvh", bytes))) {
        exercise(*asset);
    }
}
