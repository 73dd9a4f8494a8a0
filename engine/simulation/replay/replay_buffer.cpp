#include "replay/replay_buffer.h"

#include "sim/state_members.h"

namespace populace {
namespace {

/// An estimate, from the arrays that have an entry for each inhabitant.
std::size_t bytesOf(const State& state) {
    const auto bytes = [](const auto&... arrays) {
        return ((arrays.size() * sizeof(arrays.front())) + ...);
    };
    std::size_t total =
        sizeof state + bytes(state.paths, state.socialProfiles, state.contacts,
                             state.memory.recollections, state.forces.movers, state.landings,
                             state.street.trips, state.street.companions, state.street.errands,
                             state.street.needs, state.street.spots);
    forEachInhabitantArray(state, [&](const auto& array) { total += bytes(array); });
    for (const Animat& animat : state.animats.all) {
        total += sizeof animat +
                 bytes(animat.noticed, animat.motorMemory, animat.eyesMemory, animat.drivesMemory);
    }
    return total;
}

void applyAll(Simulation& simulation, std::span<const RecordedCommand> commands) {
    for (const RecordedCommand& recorded : commands) {
        // A command that a changed world refuses is skipped.
        static_cast<void>(simulation.applyCommand(fromRecorded(simulation.state(), recorded)));
    }
}

std::optional<std::pair<Vec2, float>> steeringOf(const State& state, const Steer* steer) {
    const InputState* inputState = steer != nullptr && steer->visitor < state.size()
                                       ? state.inputStateOf(steer->visitor)
                                       : nullptr;
    return inputState != nullptr
               ? std::optional(std::pair(inputState->velocity, inputState->heading))
               : std::nullopt;
}

} // namespace

ReplayBuffer::ReplayBuffer(const State& start, std::size_t budget)
    : budget_(budget), snapshots_{{0, start}} {}

std::size_t ReplayBuffer::snapshotBytes() const {
    std::size_t bytes = 0;
    for (const auto& [tick, state] : snapshots_) {
        bytes += bytesOf(state);
    }
    return bytes;
}

Result<Inhabitant> ReplayBuffer::applyCommand(Simulation& simulation, const Command& command) {
    const auto* steer = std::get_if<Steer>(&command);
    const auto before = steeringOf(simulation.state(), steer);
    RecordedCommand recorded = toRecorded(simulation.state(), command);
    Result<Inhabitant> outcome = simulation.applyCommand(command);
    if (!outcome || (before && before == steeringOf(simulation.state(), steer))) {
        return outcome;
    }
    // A steer holds until the next, so one that no tick saw need not be kept.
    if (steer != nullptr && !pending_.empty() && pending_.back().bodyId == recorded.bodyId &&
        std::holds_alternative<Steer>(pending_.back().command)) {
        pending_.pop_back();
    }
    pending_.push_back(std::move(recorded));
    return outcome;
}

void ReplayBuffer::step(Simulation& simulation) {
    if (!isAtEnd(simulation)) {
        replay(simulation);
        return;
    }
    simulation.step();
    tickRecords_.push_back({std::exchange(pending_, {}), tickChecksum(simulation.state())});
    if (length() % interval_ == 0) {
        keepSnapshot(simulation.state());
    }
}

void ReplayBuffer::replay(Simulation& simulation) {
    applyAll(simulation,
             tickRecords_.at(static_cast<std::size_t>(simulation.state().tick)).commands);
    simulation.step();
    if (isAtEnd(simulation)) {
        applyAll(simulation, pending_);
    }
}

void ReplayBuffer::keepSnapshot(const State& state) {
    snapshots_.emplace(state.tick, state);
    if (snapshotBytes() > budget_) {
        interval_ = std::min(2 * interval_, INT32_MAX / 2);
        std::erase_if(snapshots_, [&](const auto& kept) { return kept.first % interval_ != 0; });
    }
}

void ReplayBuffer::seek(Simulation& simulation, Tick tick) {
    tick = std::clamp(tick, 0, length());
    const auto& [kept, state] = *std::prev(snapshots_.upper_bound(tick));
    if (const Tick now = simulation.state().tick; now > tick || now < kept) {
        simulation.restore(state);
        if (isAtEnd(simulation)) {
            applyAll(simulation, pending_);
        }
    }
    while (simulation.state().tick < tick) {
        replay(simulation);
    }
}

void ReplayBuffer::truncate(const Simulation& simulation) {
    if (const Tick now = simulation.state().tick; now < length()) {
        tickRecords_.resize(static_cast<std::size_t>(now));
        snapshots_.erase(snapshots_.upper_bound(now), snapshots_.end());
        pending_.clear();
    }
}

} // namespace populace
