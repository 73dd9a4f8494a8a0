#include "replay/replayed_take.h"

namespace populace {
namespace {

using Track = std::span<const std::pair<Tick, TrackPoint>>;

/// Whether moving evenly from its first spot to its last passes near all the others.
bool isLinear(Track track) {
    constexpr float metres = 0.04F;
    constexpr float turn = radians(2);
    const auto& [began, from] = track.front();
    const auto& [ended, to] = track.back();
    return std::ranges::all_of(track, [&, start = began, end = ended, a = from,
                                       b = to](const auto& one) {
        const float share = static_cast<float>(one.first - start) / static_cast<float>(end - start);
        return glm::distance(glm::mix(a.position, b.position, share), one.second.position) <
                   metres &&
               std::abs(wrapped(a.heading + wrapped(b.heading - a.heading) * share -
                                one.second.heading)) < turn;
    });
}

VisitKey keyAt(Tick tick, const TrackPoint& spot) {
    return {std::round(secondsAt(tick) * 1000) / 1000,
            glm::round(spot.position * 100.F) / 100.F + 0.F,
            std::round(degrees(spot.heading)) + 0.F};
}

} // namespace

Result<ReplayedTake> replayTake(Take take, const Plugins& plugins,
                                const ReplayProgress& onProgress) {
    auto state = instantiate(*take.project, plugins, take.startOptions);
    if (!state) {
        return state.diagnostics();
    }
    ReplayBuffer replayBuffer(*state);
    ReplayedTake replayed{std::move(take), Simulation(*std::move(state)), std::move(replayBuffer)};
    Simulation& simulation = replayed.simulation;
    const Tick length = replayed.take.length();
    replayed.eventLog.maxEvents = SIZE_MAX;
    EventRecorder recorder;
    CrossingCounter& counter = replayed.crossingCounter;
    counter.setLines(countingLinesOf(replayed.take.project->world), simulation.state());
    for (const TickRecord& tickRecord : replayed.take.tickRecords) {
        bool indicesChanged = false;
        for (const RecordedCommand& recorded : tickRecord.commands) {
            const auto carried = replayed.replayBuffer.applyCommand(
                simulation, fromRecorded(simulation.state(), recorded));
            if (const auto* edit = std::get_if<UpdateProject>(&recorded.command);
                carried && edit != nullptr) {
                indicesChanged = true;
                counter.setLines(countingLinesOf(edit->project->world), simulation.state());
            }
        }
        replayed.replayBuffer.step(simulation);
        replayed.eventLog.append(
            recorder.observe(simulation.state(), simulation.events(), indicesChanged));
        appendCounts(replayed.eventLog.counts, counter.observe(simulation.state()));
        const Tick now = simulation.state().tick;
        if (!replayed.differsAt &&
            replayed.replayBuffer.tickRecords().back().checksum != tickRecord.checksum) {
            replayed.differsAt = now;
        }
        if (onProgress && !onProgress(static_cast<double>(now) / length)) {
            break;
        }
    }
    replayed.take.tickRecords = replayed.replayBuffer.tickRecords();
    return replayed;
}

ScriptedVisitor scriptOf(const Take& take, const EventLog& eventLog, const std::string& visitor) {
    constexpr std::size_t longestStretch = 100;
    const std::vector<std::pair<Tick, TrackPoint>> track = eventLog.trackOf(visitor);
    ScriptedVisitor script{visitor};
    std::size_t from = 0;
    Tick dealtWith = 0;
    for (std::size_t to = 0; to < track.size(); ++to) {
        VisitKey key = keyAt(track[to].first, track[to].second);
        for (; dealtWith < std::min(track[to].first, take.length()); ++dealtWith) {
            for (const auto& [who, command] :
                 take.tickRecords[static_cast<std::size_t>(dealtWith)].commands) {
                if (const auto* made = std::get_if<MakeGesture>(&command);
                    made != nullptr && who == visitor) {
                    key.gesture = made->gesture;
                } else if (const auto* face = std::get_if<SetMood>(&command);
                           face != nullptr && who == visitor) {
                    key.mood = face->mood;
                }
            }
        }
        if (to == 0 || to + 1 == track.size() || key.gesture || key.mood ||
            to - from >= longestStretch ||
            !isLinear(std::span(track).subspan(from, to - from + 2))) {
            script.keys.push_back(key);
            from = to;
        }
    }
    return script;
}

} // namespace populace
