#include "harness.h"

#include "asset/asset_file.h"
#include "asset/playback.h"
#include "retarget/clip_meter.h"

#include <fmt/core.h>

#include <unistd.h>

#include <fstream>

namespace populace::fuzz {
namespace {

namespace fs = std::filesystem;

struct ScratchFolder {
    fs::path path = fs::temp_directory_path() / fmt::format("populace-fuzz-{}", getpid());

    ScratchFolder() { fs::create_directories(path); }
    ~ScratchFolder() { fs::remove_all(path); }
};

} // namespace

std::map<std::string, Target>& targets() {
    static std::map<std::string, Target> all;
    return all;
}

bool registerTarget(const fs::path& source, Target target) {
    const std::string stem = source.stem();
    return targets().try_emplace(stem.substr(0, stem.rfind('_')), target).second;
}

void require(bool kept, std::string_view detail, std::source_location where) {
    if (!kept) {
        fmt::print(stderr, "{}:{}: a promise was broken\n{}\n", where.file_name(), where.line(),
                   detail);
        std::abort();
    }
}

Plugins pluginsOf(std::string_view family) {
    Plugins plugins(&clipMeter());
    const Diagnostics faults = plugins.loadShipped(family);
    require(faults.empty(), toText(faults));
    require(!plugins.formats().empty() || plugins.fieldNotation() != nullptr, family);
    return plugins;
}

fs::path scratchFile(std::string_view name, std::string_view bytes) {
    static const ScratchFolder folder;
    std::ofstream(folder.path / name, std::ios::binary) << bytes;
    return folder.path / name;
}

void exercise(const Asset& asset) {
    const Result<Asset> stored = decodeAsset(encodeAsset(asset));
    require(static_cast<bool>(stored), toText(stored.diagnostics()));
    posedMesh(asset, gaitAt(asset, true, 0.7));
    for (const NamedGesture& gesture : asset.gestureTable.gestures) {
        posedMesh(asset,
                  gestureAt(asset, gesture, gestureDuration(asset, gesture).value_or(90) * 0.7));
    }
}

} // namespace populace::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    populace::fuzz::targets().begin()->second({bytes, size});
    return 0;
}
