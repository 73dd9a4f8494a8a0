#include "sim/street/companions.h"

#include "sim/street/errands.h"
#include "sim/street/trips.h"
#include "sim/traffic/walkers.h"

namespace populace {
namespace {

/// Further apart than this, a companion heads for its leader and not for their goal.
constexpr float regroupDistance = 6;

/// All take the reaction of the one who was frightened last.
void spreadFright(State& state, const GroupMembers& group) {
    const Reaction* latest = nullptr;
    for (const Inhabitant member : group) {
        const Reaction& own = state.reactions[member];
        if (own.mode == Mode::Scared &&
            (latest == nullptr || std::pair(own.lastCause, -own.feeling) >
                                      std::pair(latest->lastCause, -latest->feeling))) {
            latest = &own;
        }
    }
    for (const Inhabitant member : group) {
        Reaction& own = state.reactions[member];
        if (latest != nullptr && own.mode != Mode::Visitor &&
            (own.mode != Mode::Scared || own.lastCause < latest->lastCause)) {
            const Tick began = own.mode == Mode::Scared ? own.began : latest->began;
            (own = *latest).began = began;
        }
    }
}

/// They run the leader's way, at the pace of the slowest, and close up.
void fleeTogether(const State& state, const GroupMembers& group, Intents& intents) {
    const Vec3 way = unitOr(intents[group[0]].velocity, Vec3(0));
    float speed = std::numeric_limits<float>::max();
    for (const Inhabitant member : group) {
        speed = std::min(speed, state.bodyLimits[member].maxSpeed);
    }
    for (const Inhabitant member : group) {
        const Vec3 offset = offsetTo(state, member, state.kinematics[group[0]].position);
        if (glm::length(offset) < regroupDistance) {
            const float excess = std::max(gapBetween(state, member, group[0]) - 0.5F, 0.F);
            intents[member].velocity =
                way * speed + unitOr(offset, Vec3(0)) * std::min(excess, 0.6F);
        }
    }
}

/// It comes up to another, and then faces as that one does, or else faces it.
Intent stayWith(const State& state, const Intents& intents, Inhabitant agent, Inhabitant other,
                float gap) {
    const Vec3& there = state.kinematics[other].position;
    const float distance = state.bodyLimits[agent].radius + state.bodyLimits[other].radius + gap;
    // Once it has stopped, it lets the other move a little before it follows.
    const bool stands = lengthSquared(state.kinematics[agent].velocity) < square(standingSpeed);
    Intent intent =
        seek(state, agent, there, state.bodyLimits[agent].maxSpeed, distance + (stands ? 0.3F : 0));
    if (intent.arrived) {
        const Vec2 toward = unitOr(onGround(there) - placeOf(state, agent), Vec2(0));
        intent.face = unitOr(intents[other].face + 0.5F * toward, toward);
    }
    return intent;
}

void followGuide(State& state, const GroupMembers& group, Intents& intents) {
    const auto* distracted =
        std::ranges::find_if(group, [&](Inhabitant one) { return isDistracted(state, one); });
    const Inhabitant guide = distracted != group.end() ? *distracted : group[0];
    const Intent& lead = intents[guide];
    const bool travels = distracted == group.end() && lead.seeks && wishesToMove(lead);
    for (const Inhabitant member : group) {
        const bool busy = intents[member].action != Action::None ||
                          !followsRoutine(state, member) ||
                          (distracted == group.end() && hasOwnPlace(state, member));
        if (member == guide || busy || isDistracted(state, member)) {
            continue;
        }
        if (travels &&
            distanceToGoal(state, member, state.kinematics[guide].position) < regroupDistance) {
            intents[member] = lead;
            intents[member].velocity =
                unitOr(offsetTo(state, member, lead.goal), Vec3(0)) * glm::length(lead.velocity);
        } else {
            intents[member] = stayWith(state, intents, member, guide,
                                       0.15F + 0.1F * static_cast<float>(group.size()));
        }
        if (isOnTrip(state, member) && state.tripOf(member).leg < state.tripOf(group[0]).leg) {
            setLeg(state, member, state.tripOf(group[0]).leg);
        }
    }
    if (!wishesToMove(lead) && lead.face == Vec2(0) && !lead.rooted && guide == group[0]) {
        intents[guide].face = unitOr(placeOf(state, group[1]) - placeOf(state, guide), Vec2(0));
    }
}

/// The listeners look at the speaker, and it at one of them. On the move they only glance.
void lookAtEachOther(const State& state, const GroupMembers& group, Intents& intents) {
    constexpr Tick glanceTicks = 40;
    const Inhabitant speaker = speakerInGroup(state, group[0]);
    for (const Inhabitant member : group) {
        Intent& intent = intents[member];
        if (speaker == nobody || isCompanionDog(state, member) || intent.lookDirection != Vec2(0) ||
            (wishesToMove(intent) &&
             (state.tick / glanceTicks + static_cast<Tick>(member)) % 2 == 0)) {
            continue;
        }
        const Inhabitant other = member != speaker ? speaker : group[member == group[0] ? 1 : 0];
        const Vec2 toward = unitOr(placeOf(state, other) - placeOf(state, member), Vec2(0));
        intent.lookDirection = toward + 0.6F * direction(state.kinematics[member].heading);
    }
}

} // namespace

GroupMembers::GroupMembers(const State& state, Inhabitant agent) {
    const Inhabitant leader = leaderOfGroup(state, agent);
    members_[size_++] = leader == nobody ? agent : leader;
    while (leader != nobody && state.street.companions[members_.at(size_ - 1)].next != nobody) {
        members_.at(size_) = state.street.companions[members_.at(size_ - 1)].next;
        ++size_;
    }
}

void linkCompanions(State& state, std::span<const Inhabitant> members) {
    for (std::size_t i = 0; i < members.size(); ++i) {
        Companion& link = state.street.companions[members[i]];
        link.leader = members.size() > 1 ? members.front() : nobody;
        link.next = i + 1 < members.size() ? members[i + 1] : nobody;
    }
}

Inhabitant speakerInGroup(const State& state, Inhabitant agent) {
    constexpr Tick turnTicks = 4 * ticksPerSecond;
    constexpr float silentShare = 0.45F;
    const Inhabitant leader = leaderOfGroup(state, agent);
    if (leader == nobody ||
        state.street.companions[leader].formation == Companion::Formation::File) {
        return nobody;
    }
    // Groups do not all change their speakers at once.
    const Tick turn = (state.tick + static_cast<Tick>(leader * 37 % turnTicks)) / turnTicks;
    const Random random = Random(leader)[static_cast<std::uint64_t>(turn)];
    if (random.unit() < silentShare) {
        return nobody;
    }
    const GroupMembers group(state, leader);
    const Inhabitant speaker = group[random[0].bits() % group.size()];
    const bool alone = group.size() == 2 && isCompanionDog(state, group[1]);
    return alone || isCompanionDog(state, speaker) || isDistracted(state, speaker) ||
                   isInCircle(state, speaker)
               ? nobody
               : speaker;
}

void shareFright(State& state) {
    const std::vector<Inhabitant> frightened = selectAgents(state, [&](Inhabitant agent) {
        return state.reactions[agent].mode == Mode::Scared && leaderOfGroup(state, agent) != nobody;
    });
    for (const Inhabitant agent : frightened) {
        spreadFright(state, GroupMembers(state, agent));
    }
}

void followLeaders(State& state, Intents& intents) {
    forEachGroup(state, [&](const GroupMembers& group) {
        if (std::ranges::all_of(
                group, [&](Inhabitant one) { return state.reactions[one].mode == Mode::Scared; })) {
            fleeTogether(state, group, intents);
        } else {
            followGuide(state, group, intents);
            lookAtEachOther(state, group, intents);
        }
    });
}

} // namespace populace
