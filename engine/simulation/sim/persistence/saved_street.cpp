#include "sim/persistence/saved_street.h"

#include "sim/agent_loops.h"
#include "sim/street/companions.h"
#include "sim/street/errands.h"
#include "sim/street/trips.h"
#include "world/original_ids.h"

namespace populace {
namespace {

constexpr Tick longestSavedSpan = 100'000 * ticksPerSecond;

SavedErrand saveErrand(const State& state, Inhabitant agent) {
    const Street& street = state.street;
    const Errand& errand = street.errands[agent];
    SavedErrand saved{.agent = state.originalIds.originalOf(state.roster[agent].id),
                      .stage = errand.stage,
                      .target = errand.target,
                      .since = errand.since - state.tick,
                      .left = errand.left,
                      .wanted = errand.wanted,
                      .drawsAt = errand.drawsAt - state.tick,
                      .ended = errand.ended,
                      .byMind = errand.byMind};
    if (errand.activity >= 0) {
        const PlacedActivity& activity = street.activity(errand.activity);
        saved.activity = state.originalIds.originalOf(activity.id);
        const auto spot = std::ranges::find(activity.spots, errand.spot);
        saved.spot = spot == activity.spots.end()
                         ? noSpot
                         : static_cast<std::int32_t>(spot - activity.spots.begin());
    }
    for (std::size_t rule = 0; rule < state.socialProfileOf(agent).activities.size(); ++rule) {
        saved.needs.push_back(street.needs[std::size_t{agent} * street.mostRules + rule] -
                              state.tick);
    }
    return saved;
}

void restoreStream(State& state, std::uint32_t index, const SavedStream& saved) {
    constexpr std::uint32_t highestNumber = 2'000'000'000;
    emptyStream(state, index);
    const PeopleStream& stream = state.street.streams[index];
    StreamProgress& progress = state.street.progress[index];
    for (const auto [number, leg] : saved.present) {
        const bool valid = number >= progress.nextNumber && number < highestNumber;
        if (const Inhabitant slot = valid ? admitNewcomer(state, drawNewcomer(state, index, number),
                                                          {stream.source.position})
                                          : nobody;
            slot != nobody) {
            setLeg(state, slot, leg);
        }
    }
    progress.nextNumber = std::clamp(saved.nextNumber, progress.nextNumber, highestNumber);
    progress.due = std::abs(saved.due) < maxAgents ? saved.due : 0;
}

/// The next round gives it its own place again.
void restoreErrand(State& state, Inhabitant agent, const SavedErrand& saved) {
    Street& street = state.street;
    const auto fromNow = [&](Tick ticks) {
        return state.tick + std::clamp(ticks, -longestSavedSpan, longestSavedSpan);
    };
    Errand& errand = street.errands[agent];
    errand.ended = saved.ended;
    errand.drawsAt = fromNow(saved.drawsAt);
    if (saved.needs.size() == state.socialProfileOf(agent).activities.size()) {
        errand.wanted = saved.wanted;
        std::ranges::transform(
            saved.needs, street.needs.data() + std::size_t{agent} * street.mostRules, fromNow);
    }
    const std::int32_t index = street.findActivity(state.originalIds.presentOf(saved.activity));
    if (index == noActivity || saved.stage == ActivityStage::None ||
        street.activity(index).spots.empty()) {
        return;
    }
    const PlacedActivity& activity = street.activity(index);
    const bool hasSpot = saved.spot >= 0 && saved.spot < std::ssize(activity.spots);
    const bool waitsInLine =
        activity.kind == ActivityType::Queue && saved.stage == ActivityStage::Wait;
    errand.activity = index;
    errand.spot = hasSpot ? activity.spots[static_cast<std::size_t>(saved.spot)] : noSpot;
    errand.stage = hasSpot || waitsInLine ? saved.stage : ActivityStage::Approach;
    errand.target = glm::clamp(saved.target, -1e4F, 1e4F);
    errand.placed = errand.stage != ActivityStage::Approach;
    errand.facing = hasSpot ? street.spot(errand.spot).heading : radians(activity.heading);
    errand.since = fromNow(saved.since);
    errand.left = std::clamp(saved.left, 0, ticksIn(activity.seconds.high));
    errand.byMind = saved.byMind;
}

/// An edit may have made companions of those who were on different errands.
void agreeWithLeader(State& state, Inhabitant agent) {
    const Errand& lead = state.street.errands[GroupMembers(state, agent)[0]];
    Errand& own = state.street.errands[agent];
    if (own.activity != lead.activity && own.activity != ownSeat) {
        const bool follows = lead.activity >= 0;
        own = {.activity = follows ? lead.activity : noActivity,
               .target = lead.target,
               .stage = follows ? ActivityStage::Approach : ActivityStage::None,
               .byMind = lead.byMind};
    }
}

} // namespace

SavedStreet saveStreet(const State& state) {
    const Street& street = state.street;
    SavedStreet saved;
    for (std::size_t index = 0; index < street.progress.size(); ++index) {
        const StreamProgress& progress = street.progress[index];
        SavedStream& stream = saved.streams.emplace_back(
            SavedStream{state.originalIds.originalOf(street.streams[index].id), progress.due,
                        progress.nextNumber});
        for (const auto [number, slot] : progress.present) {
            stream.present.push_back({number, state.tripOf(slot).leg});
        }
    }
    if (!street.errands.empty()) {
        forEachAgent(state,
                     [&](Inhabitant agent) { saved.errands.push_back(saveErrand(state, agent)); });
    }
    return saved;
}

void restoreStreet(State& state, const SavedStreet& saved) {
    Street& street = state.street;
    for (const SavedStream& stream : saved.streams) {
        const auto found = std::ranges::find(street.streams, state.originalIds.presentOf(stream.id),
                                             &PeopleStream::id);
        if (found != street.streams.end()) {
            restoreStream(state, static_cast<std::uint32_t>(found - street.streams.begin()),
                          stream);
        }
    }
    if (street.errands.empty()) {
        return;
    }
    for (const SavedErrand& errand : saved.errands) {
        if (const Inhabitant agent = state.find(state.originalIds.presentOf(errand.agent));
            agent < state.agents && street.errands[agent].activity != ownSeat) {
            resetErrand(state, agent);
            restoreErrand(state, agent, errand);
        }
    }
    forEachAgent(state, [&](Inhabitant agent) { agreeWithLeader(state, agent); });
}

} // namespace populace
