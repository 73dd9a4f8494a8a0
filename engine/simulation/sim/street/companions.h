#pragma once

#include "sim/agent_loops.h"
#include "sim/crowd.h"

// Groups of companions: who is in one, and how they stay together.

namespace populace {

/// An agent and its companions, the leader first.
class GroupMembers {
public:
    GroupMembers(const State& state, Inhabitant agent);

    const Inhabitant* begin() const { return members_.data(); }
    const Inhabitant* end() const { return members_.data() + size_; }
    std::size_t size() const { return size_; }
    Inhabitant operator[](std::size_t index) const { return members_.at(index); }

private:
    std::array<Inhabitant, maxGroupSize> members_{};
    std::size_t size_ = 0;
};

/// Calls `work` with the members of each group, in parallel.
void forEachGroup(const State& state, const auto& work) {
    parallelForAgentsWhere(
        state, [&](Inhabitant agent) { return state.street.companions[agent].leader == agent; },
        [&](Inhabitant leader) { work(GroupMembers(state, leader)); });
}

/// `nobody` for one who is alone.
inline Inhabitant leaderOfGroup(const State& state, Inhabitant one) {
    return one < state.street.companions.size() ? state.street.companions[one].leader : nobody;
}

inline bool areCompanions(const State& state, Inhabitant a, Inhabitant b) {
    return leaderOfGroup(state, a) != nobody && leaderOfGroup(state, a) == leaderOfGroup(state, b);
}

inline bool isCompanionDog(const State& state, Inhabitant one) {
    return one < state.street.companions.size() && state.street.companions[one].isDog;
}

/// Whether a feeling, or the user who possesses it, has taken it from what it was doing.
inline bool isDistracted(const State& state, Inhabitant agent) {
    const Reaction& reaction = state.reactions[agent];
    return reaction.mode != Mode::Calm || state.tick < reaction.withdrawsUntil;
}

/// Makes one group of at most `maxGroupSize` agents. The first leads.
void linkCompanions(State& state, std::span<const Inhabitant> members);

/// Who is talking in an agent's group, or `nobody`.
Inhabitant speakerInGroup(const State& state, Inhabitant agent);

/// When one of a group is scared, all are. Call it before they act on their feelings.
void shareFright(State& state);

/// Makes companions go where their leader goes, or stay with whichever of them is distracted. Call
/// it once everything else has set the intents.
void followLeaders(State& state, Intents& intents);

/// Changes the velocities of those who follow their paths together, so that they keep one pace,
/// wait for each other, and walk abreast, in a V or in a file. They do not flock.
void keepFormations(State& state, Crowd& crowd, Intents& intents);

} // namespace populace
