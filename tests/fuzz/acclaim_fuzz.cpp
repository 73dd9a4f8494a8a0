#include "harness.h"

/// The input is an ASF file, and then an AMC file that begins with its usual keyword.
namespace populace::fuzz::acclaim_target {

POPULACE_FUZZ_TARGET(bytes) {
    static const Plugins plugins = pluginsOf("formats_acclaim");
    const std::size_t join = std::min(bytes.find(":FULLY-SPECIFIED"), bytes.size());
    const auto skeleton = scratchFile("dancer.asf", bytes.substr(0, join));
    const auto asset = join == bytes.size()
                           ? plugins.read(skeleton)
                           : plugins.read(scratchFile("dance.amc", bytes.substr(join)), skeleton);
    if (asset) {
        exercise(*asset);
    }
}

} // namespace populace::fuzz::acclaim_target
