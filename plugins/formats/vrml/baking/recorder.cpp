#include "formats/vrml/baking/recorder.h"

#include "core/language.h"
#include "formats/vrml/import_limits.h"

#include <numeric>

namespace populace::vrml {
namespace {

constexpr int warmUpSeconds = 5; ///< For whatever a file does as it opens.

std::size_t framesIn(double seconds) {
    return static_cast<std::size_t>(
        std::round(std::min(seconds, 2 * maxGestureSeconds) * framesPerSecond));
}

void warmUp(EventRunner& run) {
    constexpr int stepsPerSecond = 10;
    for (int left = warmUpSeconds * stepsPerSecond - 1; left >= 0; --left) {
        run.advanceTo(recordingStartTime - static_cast<double>(left) / stepsPerSecond);
    }
}

/// The number of frames after which all endless timers repeat. If that is too long, it is the
/// slowest timer's period.
std::size_t periodOf(const EventRunner& run, const std::set<NodeId>& timers) {
    const std::size_t longest = framesIn(12);
    std::size_t slowest = 1;
    std::size_t common = 1;
    for (const NodeId timer : timers) {
        const std::size_t own = std::max<std::size_t>(framesIn(run.timers().at(timer).cycle()), 1);
        slowest = std::max(slowest, own);
        common = common > longest ? common : std::lcm(common, own);
    }
    return common > longest ? slowest : common;
}

/// A Script may stop a loop after a few rounds, so it is watched for longer than one.
std::size_t framesToConfirmLoop(std::size_t period) {
    constexpr std::size_t rounds = 8;
    return std::max(period, std::min(rounds * period, framesIn(10)));
}

/// Trims the still frames at the end, since a timer may run long after the last thing that it
/// moves. Returns whether it trimmed any.
bool trimStillness(Recording& take) {
    const auto last =
        std::find_if_not(take.frames.rbegin(), take.frames.rend() - 1, std::mem_fn(&Frame::empty));
    const bool lingers = static_cast<double>(last - take.frames.rbegin()) > framesPerSecond;
    if (lingers) {
        take.frames.erase(last.base(), take.frames.end());
    }
    return lingers;
}

} // namespace

Recorder::Recorder(const Scene& scene, Loader& loader, SceneSampler& sampler)
    : scene_(scene), sampler_(sampler), runtime_{loader, processorSeconds() + maxBakeSeconds} {
    EventRunner run(scene_, runtime_, recordingStartTime - warmUpSeconds);
    warmUp(run);
    sampler_.sampleRest(run.scene());
    runawaysAtRest_ = runtime_.runaways;
}

Result<Recording> Recorder::recordIdle() {
    Result<Recording> take = record({}, true);
    ambient_ = busy_;
    runawaysAtRest_ = runtime_.runaways;
    return take;
}

Result<Recording> Recorder::record(const std::vector<Event>& events, bool all) {
    const std::size_t bytes = bytes_;
    const std::size_t stops = runtime_.stops;
    runtime_.runaways = runawaysAtRest_;
    busy_.clear();
    try {
        if (stops >= maxRunawayScripts) {
            throwImportError(
                say("Scripts were stopped {} times, which is the limit", maxRunawayScripts));
        }
        EventRunner run(scene_, runtime_, recordingStartTime - warmUpSeconds);
        warmUp(run);
        for (const Event& event : events) {
            run.send(event);
        }
        Recording take = recordFrames(run, all);
        if (runtime_.stops > stops) {
            throwImportError(say("a Script was stopped in it"));
        }
        return take;
    } catch (const ImportError& importError) {
        bytes_ = bytes;
        return importError.cause;
    }
}

Recording Recorder::recordFrames(EventRunner& run, bool all) {
    Recording take;
    InstanceStates states = sampler_.rest();
    std::set<NodeId> steady;
    std::size_t steadyFrom = 0;
    for (std::size_t frame = 0; frame <= framesIn(maxGestureSeconds); ++frame) {
        const std::uint64_t revisions = runtime_.revisions;
        run.advanceTo(recordingStartTime + static_cast<double>(frame) / framesPerSecond);
        take.frames.emplace_back();
        if (frame == 0 || runtime_.revisions != revisions) {
            const InstanceStates before = states;
            take.frames.back() = sampler_.sampleFrame(run.scene(), states);
            countBytes(take.frames.back(), before);
        }
        std::set<NodeId> own;
        bool endless = true;
        for (const auto& [id, timer] : run.timers()) {
            if (timer.isBusy(run.now(), maxGestureSeconds) &&
                (all || !ambient_.contains(id) || timer.began() == recordingStartTime)) {
                own.insert(id);
                endless = endless && timer.isEndless();
            }
        }
        busy_.insert(own.begin(), own.end());
        if (own.empty()) {
            return take;
        }
        if (!endless || own != steady) {
            steady = endless ? own : std::set<NodeId>();
            steadyFrom = frame;
        } else if (const std::size_t period = periodOf(run, own);
                   frame - steadyFrom >= framesToConfirmLoop(period)) {
            take.frames.resize(steadyFrom + period + 1);
            take.loopFrom = steadyFrom;
            return take;
        }
    }
    take.cutShort = !trimStillness(take);
    return take;
}

void Recorder::countBytes(const Frame& frame, const InstanceStates& before) {
    for (const auto& [place, sight] : frame) {
        bytes_ += sizeof(Change);
        if (sight.mesh && (place >= before.size() || sight.mesh != before[place].mesh)) {
            bytes_ += std::span(sight.mesh->vertices).size_bytes() +
                      std::span(sight.mesh->triangles).size_bytes();
        }
    }
    checkClipBytes(bytes_);
}

} // namespace populace::vrml
