#pragma once

#include "sim/state.h"
#include "world/entities.h"

// Putting one newcomer into a slot, and taking it out again.

namespace populace {

/// A slot stays free this long, so that no client mistakes its next user for the last.
constexpr Tick slotRestTicks = 5 * ticksPerSecond;

/// One who is about to come.
struct Newcomer {
    std::uint32_t stream = 0;
    std::uint32_t number = 0;
    GroupPlace group;
    Agent agent;

    std::size_t pool() const { return group.role == GroupRole::Dog ? 1 : 0; }
    float speed() const { return agent.motion.maxSpeed * agent.routine.pace; }
};

/// All of it follows from the project, the seed and its number.
Newcomer drawNewcomer(const State& state, std::uint32_t stream, std::uint32_t number);

/// The rest of the group that the stream's next number belongs to.
std::vector<Newcomer> drawNextGroup(const State& state, std::uint32_t stream);

/// Whether the stream's pools have a slot for each of these.
bool hasSlotsFor(const State& state, std::span<const Newcomer> group);

/// Returns its slot, or `nobody` if there is none. Its companions that are present become its
/// group.
Inhabitant admitNewcomer(State& state, const Newcomer& newcomer, const Placement& at);

void removeNewcomer(State& state, Inhabitant slot);

/// Removes all of a stream's people, and makes every slot free at once.
void emptyStream(State& state, std::uint32_t stream);

/// The profile of the newcomer of this number in a slot. A client that has the world needs no more
/// than the number to draw it.
Profile newcomerProfile(const State& state, Inhabitant slot, std::uint32_t number);

} // namespace populace
