#include "playback/shown_run.h"

#include "core/language.h"

namespace populace {
namespace {

Status observeRun(FixLayer& fixLayer, Result<RunSource> source, Tick last,
                  const std::function<bool()>& stops) {
    if (!source) {
        return source.diagnostics();
    }
    fixLayer.observe(ShownTick(source->simulation()));
    for (Tick tick = 0; tick < last; ++tick) {
        if (stops && stops()) {
            return error(say("it was cancelled"));
        }
        if (Status stepped = source->step(); !stepped) {
            return stepped;
        }
        fixLayer.observe(ShownTick(source->simulation()));
    }
    return Done{};
}

} // namespace

Result<std::unique_ptr<ShownRun>> ShownRun::start(const RunSource::Script& script,
                                                  const Plugins& plugins, Tick last, Fixes fixes,
                                                  const std::function<bool()>& stops) {
    FixLayer fixLayer(fixes == Fixes::Applied ? enabledFixesOf(script.take.project->world)
                                              : std::vector<FigureFix>());
    if (const std::optional<Tick> observed = fixLayer.lastTickToObserve(last)) {
        if (const Status status =
                observeRun(fixLayer, RunSource::start(script, plugins), *observed, stops);
            !status) {
            return status.diagnostics();
        }
    }
    Result<RunSource> source = RunSource::start(script, plugins);
    Diagnostics diagnostics = source.diagnostics();
    if (!source) {
        return diagnostics;
    }
    return {std::make_unique<ShownRun>(*std::move(source), std::move(fixLayer)),
            std::move(diagnostics)};
}

ShownRun::ShownRun(RunSource source, FixLayer fixLayer)
    : source_(std::move(source)), fixLayer_(std::move(fixLayer)), tick_(source_.simulation()) {
    fixLayer_.apply(tick_);
}

Status ShownRun::step() {
    Status stepped = source_.step();
    tick_ = ShownTick(source_.simulation());
    fixLayer_.apply(tick_);
    return stepped;
}

} // namespace populace
