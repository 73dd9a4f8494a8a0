#include "harness.h"

void populace::fuzz::feed(std::string_view bytes) {
    static const Plugins plugins = pluginsOf("formats_vrml");
    if (const auto asset = plugins.read(scratchFile("avatar.wrl", bytes))) {
        exercise(*asset);
    }
}
