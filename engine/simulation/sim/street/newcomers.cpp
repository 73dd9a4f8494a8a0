#include "sim/street/newcomers.h"

#include "sim/animats/animat_setup.h"
#include "sim/minds/mind_setup.h"
#include "sim/phases/roles.h"
#include "sim/setup/clip_setup.h"
#include "sim/setup/spawn.h"
#include "sim/street/companions.h"
#include "sim/street/errands.h"
#include "sim/street/trips.h"

namespace populace {
namespace {

auto presentFrom(StreamProgress& progress, std::uint32_t number) {
    return std::ranges::lower_bound(progress.present, number, {},
                                    [](const auto& entry) { return entry[0]; });
}

bool hasRested(const State& state, Inhabitant slot) {
    return state.tick - state.tripOf(slot).changed >= slotRestTicks;
}

Inhabitant takeSlot(State& state, const Newcomer& newcomer) {
    const SlotPool& slots = state.street.streams[newcomer.stream].pools.at(newcomer.pool());
    auto& [used, freed] = state.street.progress[newcomer.stream].pools.at(newcomer.pool());
    if (!freed.empty() && hasRested(state, freed.front())) {
        const Inhabitant slot = freed.front();
        freed.erase(freed.begin());
        return slot;
    }
    return used < slots.size ? slots.first + used++ : nobody;
}

/// What it performs is that of its species, which the slot already has.
Profile profileInSlot(const State& state, Inhabitant slot, const Agent& agent) {
    const Profile& earlier = state.roster[slot];
    Profile profile = profileOf(state, agent.id, agent);
    profile.clip = earlier.clip;
    profile.dance = earlier.dance;
    profile.staging = earlier.staging;
    profile.strideScale = strideScaleOf(profile, state.clips);
    if (!agent.originalId.empty()) {
        profile.renamedFrom = std::make_shared<const std::string>(agent.originalId);
    }
    return profile;
}

/// Links those of a group who are present.
void relinkGroup(State& state, std::uint32_t stream, const GroupPlace& group) {
    if (group.size == 1) {
        return;
    }
    StreamProgress& progress = state.street.progress[stream];
    std::vector<Inhabitant> members;
    std::transform(presentFrom(progress, group.first),
                   presentFrom(progress, group.first + group.size), std::back_inserter(members),
                   [](const auto& entry) { return entry[1]; });
    linkCompanions(state, members);
}

/// Erases what the rest of the state knows of one who has left.
void forgetNewcomer(State& state, Inhabitant slot) {
    std::erase_if(state.rides, [&](const LinkRide& ride) { return ride.rider == slot; });
    std::erase_if(state.possessions, [&](const Possession& it) { return it.agent == slot; });
    std::vector<Recollection>& recollections = state.memory.recollections;
    const auto own =
        std::ranges::equal_range(recollections, state.roster[slot].id, {}, &Recollection::agent);
    recollections.erase(own.begin(), own.end());
    if (slot < state.paths.size()) {
        state.paths[slot] = {};
    }
    if (slot < state.landings.size()) {
        state.landings[slot] = {};
    }
    stopMind(state, slot);
}

} // namespace

Newcomer drawNewcomer(const State& state, std::uint32_t stream, std::uint32_t number) {
    const Street& street = state.street;
    AgentSpawn member = memberSpawn(*street.records, street.streams[stream].handle, number, {});
    member.group = street.streams[stream].grouping.placeOf(number);
    return {stream, number, *member.group, resolveAgent(*street.records, member, state.random)};
}

std::vector<Newcomer> drawNextGroup(const State& state, std::uint32_t stream) {
    std::vector<Newcomer> group{
        drawNewcomer(state, stream, state.street.progress[stream].nextNumber)};
    while (group.back().number + 1 < group.front().group.first + group.front().group.size) {
        group.push_back(drawNewcomer(state, stream, group.back().number + 1));
    }
    return group;
}

bool hasSlotsFor(const State& state, std::span<const Newcomer> group) {
    std::array<std::size_t, 2> needed{};
    return std::ranges::all_of(group, [&](const Newcomer& newcomer) {
        const auto& [used, freed] =
            state.street.progress[newcomer.stream].pools.at(newcomer.pool());
        const std::size_t unused =
            state.street.streams[newcomer.stream].pools.at(newcomer.pool()).size - used;
        const std::size_t earlier = needed.at(newcomer.pool())++;
        return earlier < unused ||
               (earlier - unused < freed.size() && hasRested(state, freed[earlier - unused]));
    });
}

Inhabitant admitNewcomer(State& state, const Newcomer& newcomer, const Placement& at) {
    const Inhabitant slot = takeSlot(state, newcomer);
    if (slot == nobody) {
        return nobody;
    }
    Street& street = state.street;
    StreamProgress& progress = street.progress[newcomer.stream];
    progress.present.insert(presentFrom(progress, newcomer.number), {newcomer.number, slot});
    progress.nextNumber = std::max(progress.nextNumber, newcomer.number + 1);

    state.roster[slot] = profileInSlot(state, slot, newcomer.agent);
    embody(state, slot, newcomer.agent, at);
    state.routines[slot].speed = newcomer.speed();
    state.routineProgress[slot] = {};
    state.reactions[slot] = {};
    state.tripOf(slot) = planTrip(state, newcomer);
    street.occupied[slot - state.residents()] = 1;
    if (!street.companions.empty()) {
        street.companions[slot] = {.isDog = newcomer.group.role == GroupRole::Dog};
        relinkGroup(state, newcomer.stream, newcomer.group);
    }
    resetErrand(state, slot);
    restartRole(state, slot);
    restartMind(state, slot);
    restartAnimat(state, slot);
    return slot;
}

void removeNewcomer(State& state, Inhabitant slot) {
    Street& street = state.street;
    Trip& trip = state.tripOf(slot);
    const PeopleStream& stream = street.streams[trip.stream];
    StreamProgress& progress = street.progress[trip.stream];
    progress.present.erase(presentFrom(progress, trip.number));
    progress.pools.at(stream.pools[0].contains(slot) ? 0 : 1).freed.push_back(slot);
    trip.changed = state.tick;
    street.occupied[slot - state.residents()] = 0;

    if (!street.companions.empty()) {
        street.companions[slot] = {};
        relinkGroup(state, trip.stream, stream.grouping.placeOf(trip.number));
    }
    if (!street.errands.empty()) {
        street.errands[slot] = {};
    }
    state.reactions[slot] = {.mode = Mode::Absent};
    state.traffic[slot] = {};
    state.flockSteering[slot] = {};
    state.avoidancePlans[slot] = {};
    state.kinematics[slot] = {.position = state.kinematics[slot].position};
    forgetNewcomer(state, slot);
}

void emptyStream(State& state, std::uint32_t stream) {
    StreamProgress& progress = state.street.progress[stream];
    while (!progress.present.empty()) {
        removeNewcomer(state, progress.present.back()[1]);
    }
    progress = {};
}

Profile newcomerProfile(const State& state, Inhabitant slot, std::uint32_t number) {
    return profileInSlot(state, slot, drawNewcomer(state, state.tripOf(slot).stream, number).agent);
}

} // namespace populace
