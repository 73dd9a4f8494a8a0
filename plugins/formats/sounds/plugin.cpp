#include "sdk/plugin.h"

#include "core/file.h"
#include "core/language.h"
#include "decode.h"

namespace populace::sounds {
namespace {

Result<Asset> read(const std::filesystem::path& file) {
    const Result<std::string> bytes = readFile(file);
    if (!bytes) {
        return bytes.diagnostics();
    }
    Result<Sound> sound = decode(*bytes);
    if (!sound) {
        return sound.diagnostics();
    }
    return {Asset{.sound = std::move(*sound)}, sound.diagnostics()};
}

} // namespace
} // namespace populace::sounds

POPULACE_PLUGIN(registrar) {
    using populace::Format;
    using populace::say;
    using populace::sounds::read;
    registrar.add(Format{say("WAV sound"), {".wav"}, read});
    registrar.add(Format{say("Ogg sound"), {".ogg", ".oga", ".opus"}, read});
    registrar.add(Format{say("FLAC sound"), {".flac"}, read});
}
