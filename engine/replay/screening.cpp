#include "replay/screening.h"

namespace populace {
namespace {

using Track = std::span<const std::pair<Tick, Spot>>;

/// Whether moving evenly from its first spot to its last passes near all the others.
bool isEven(Track track) {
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

VisitKey keyAt(Tick tick, const Spot& spot) {
    return {std::round(secondsAt(tick) * 1000) / 1000,
            glm::round(spot.position * 100.F) / 100.F + 0.F,
            std::round(degrees(spot.heading)) + 0.F};
}

} // namespace

Result<Screening> screen(Take take, const Plugins& plugins, const Onlooker& onlooker) {
    auto state = instantiate(*take.project, plugins, take.beginning);
    if (!state) {
        return state.diagnostics();
    }
    Reel reel(*state);
    Screening screening{std::move(take), Simulation(*std::move(state)), std::move(reel)};
    Simulation& simulation = screening.simulation;
    const Tick length = screening.take.length();
    Witness witness;
    for (const Beat& beat : screening.take.beats) {
        bool recast = false;
        for (const Order& order : beat.orders) {
            const auto carried =
                screening.reel.carryOut(simulation, commandOf(simulation.state(), order));
            recast = recast || (carried && std::holds_alternative<Revise>(order.command));
        }
        screening.reel.step(simulation);
        screening.annals.append(witness.observe(simulation, recast));
        const Tick now = simulation.state().tick;
        if (!screening.differsAt && screening.reel.beats().back().digest != beat.digest) {
            screening.differsAt = now;
        }
        if (onlooker && !onlooker(static_cast<double>(now) / length)) {
            break;
        }
    }
    screening.take.beats = screening.reel.beats();
    return screening;
}

ScriptedVisitor scriptOf(const Take& take, const Annals& annals, const std::string& visitor) {
    constexpr std::size_t longestStretch = 100;
    const std::vector<std::pair<Tick, Spot>> track = annals.trackOf(visitor);
    ScriptedVisitor script{visitor};
    std::size_t from = 0;
    Tick dealtWith = 0;
    for (std::size_t to = 0; to < track.size(); ++to) {
        VisitKey key = keyAt(track[to].first, track[to].second);
        for (; dealtWith < std::min(track[to].first, take.length()); ++dealtWith) {
            for (const auto& [who, command] :
                 take.beats[static_cast<std::size_t>(dealtWith)].orders) {
                if (const auto* made = std::get_if<MakeGesture>(&command);
                    made != nullptr && who == visitor) {
                    key.gesture = made->gesture;
                } else if (const auto* face = std::get_if<PullFace>(&command);
                           face != nullptr && who == visitor) {
                    key.mood = face->mood;
                }
            }
        }
        if (to == 0 || to + 1 == track.size() || key.gesture || key.mood ||
            to - from >= longestStretch || !isEven(std::span(track).subspan(from, to - from + 2))) {
            script.keys.push_back(key);
            from = to;
        }
    }
    return script;
}

} // namespace populace
