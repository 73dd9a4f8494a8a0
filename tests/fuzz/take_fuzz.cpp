#include "harness.h"
#include "replay/replayed_take.h"
#include "replay/take_file.h"
#include "small_worlds.h"

namespace populace::fuzz::take_target {

POPULACE_FUZZ_TARGET(bytes) {
    static const Plugins plugins = pluginsOf("behaviour");
    auto take = decodeTake(bytes, plugins.catalogue());
    if (!take) {
        return;
    }
    const auto again = decodeTake(encodeTake(*take, plugins.catalogue()), plugins.catalogue());
    require(again && again->length() == take->length(), toText(again.diagnostics()));

    take->tickRecords.resize(std::min<std::size_t>(take->tickRecords.size(), 40));
    if (isSmall(take->project->world)) {
        if (const auto replayed = replayTake(*std::move(take), plugins)) {
            scriptOf(replayed->take, replayed->eventLog, replayed->take.avatar);
        }
    }
}

} // namespace populace::fuzz::take_target
