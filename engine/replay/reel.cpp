#include "replay/reel.h"

namespace populace {
namespace {

/// Near enough: the arrays that have an entry for each inhabitant.
std::size_t bytesOf(const State& state) {
    const auto bytes = [](const auto&... arrays) {
        return ((arrays.size() * sizeof(arrays.front())) + ...);
    };
    return sizeof state + bytes(state.roster, state.identities, state.physiques, state.senses,
                                state.habits, state.kinetics, state.errands, state.reactions,
                                state.ways, state.tempers, state.contacts,
                                state.memory.recollections, state.forces.movers);
}

void carryOutAll(Simulation& simulation, std::span<const Order> orders) {
    for (const Order& order : orders) {
        // One that a changed world refuses is simply not part of its run.
        static_cast<void>(simulation.carryOut(commandOf(simulation.state(), order)));
    }
}

std::optional<std::pair<Vec2, float>> courseOf(const State& state, const Steer* steer) {
    const Helm* helm =
        steer != nullptr && steer->visitor < state.size() ? state.helmOf(steer->visitor) : nullptr;
    return helm != nullptr ? std::optional(std::pair(helm->velocity, helm->heading)) : std::nullopt;
}

} // namespace

Reel::Reel(const State& start, std::size_t budget) : budget_(budget), snapshots_{{0, start}} {}

std::size_t Reel::snapshotBytes() const {
    std::size_t bytes = 0;
    for (const auto& [tick, state] : snapshots_) {
        bytes += bytesOf(state);
    }
    return bytes;
}

Result<Inhabitant> Reel::carryOut(Simulation& simulation, const Command& command) {
    const auto* steer = std::get_if<Steer>(&command);
    const auto before = courseOf(simulation.state(), steer);
    Order order = orderOf(simulation.state(), command);
    Result<Inhabitant> outcome = simulation.carryOut(command);
    if (!outcome || (before && before == courseOf(simulation.state(), steer))) {
        return outcome;
    }
    // A steer holds until the next, so one that no tick saw need not be kept.
    if (steer != nullptr && !open_.empty() && open_.back().who == order.who &&
        std::holds_alternative<Steer>(open_.back().command)) {
        open_.pop_back();
    }
    open_.push_back(std::move(order));
    return outcome;
}

void Reel::step(Simulation& simulation) {
    if (!isAtEnd(simulation)) {
        replay(simulation);
        return;
    }
    simulation.step();
    beats_.push_back({std::exchange(open_, {}), digestOf(simulation.state())});
    if (length() % interval_ == 0) {
        keepSnapshot(simulation.state());
    }
}

void Reel::replay(Simulation& simulation) {
    carryOutAll(simulation, beats_.at(static_cast<std::size_t>(simulation.state().tick)).orders);
    simulation.step();
    if (isAtEnd(simulation)) {
        carryOutAll(simulation, open_);
    }
}

void Reel::keepSnapshot(const State& state) {
    snapshots_.emplace(state.tick, state);
    if (snapshotBytes() > budget_) {
        interval_ = std::min(2 * interval_, INT32_MAX / 2);
        std::erase_if(snapshots_, [&](const auto& kept) { return kept.first % interval_ != 0; });
    }
}

void Reel::seek(Simulation& simulation, Tick tick) {
    tick = std::clamp(tick, 0, length());
    const auto& [kept, state] = *std::prev(snapshots_.upper_bound(tick));
    if (const Tick now = simulation.state().tick; now > tick || now < kept) {
        simulation.restore(state);
        if (isAtEnd(simulation)) {
            carryOutAll(simulation, open_);
        }
    }
    while (simulation.state().tick < tick) {
        replay(simulation);
    }
}

void Reel::cut(const Simulation& simulation) {
    if (const Tick now = simulation.state().tick; now < length()) {
        beats_.resize(static_cast<std::size_t>(now));
        snapshots_.erase(snapshots_.upper_bound(now), snapshots_.end());
        open_.clear();
    }
}

} // namespace populace
