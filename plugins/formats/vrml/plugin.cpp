#include "sdk/plugin.h"

#include "core/language.h"
#include "formats/vrml/baking/bake.h"

namespace populace::vrml {
namespace {

Result<Asset> read(const std::filesystem::path& file, const ReadOptions& options) {
    Report report;
    try {
        Loader loader(file, options, report);
        Asset asset = bake(loader.load(), loader);
        if (asset.mesh.vertices.empty() && asset.rig.size() < 2) {
            throwImportError(say(
                "it shows no faces, and has no joints; if it is only a PROTO, add an instance"));
        }
        return {std::move(asset), report.warnings()};
    } catch (const ImportError& importError) {
        Diagnostics diagnostics{importError.cause};
        append(diagnostics, report.warnings());
        return diagnostics;
    }
}

} // namespace
} // namespace populace::vrml

POPULACE_PLUGIN(registrar) {
    registrar.add(populace::Format{.name = populace::say("VRML97 avatar or model"),
                                   .suffixes = {".wrl", ".wrz", ".vrml", ".gz"},
                                   .readWithOptions = populace::vrml::read});
}
