#include "sim/phases/feelings.h"

#include "sim/parallel.h"
#include "sim/perception/appraisal.h"
#include "sim/phases/hearing.h"
#include "sim/phases/reactions.h"
#include "sim/street/companions.h"

namespace populace {
namespace {

/// A reaction that has begun holds this long, so that nothing flickers at the edge of a cone.
constexpr Tick minReactionTicks = ticksPerSecond / 2;

void endReaction(State& state, Inhabitant agent) {
    Reaction& reaction = state.reactions[agent];
    const Vec3 position = state.kinematics[agent].position;
    if (reaction.mode == Mode::Scared) { // It stops for breath.
        reaction.place = position + state.kinematics[agent].velocity;
        reaction.withdrawsUntil = state.tick + 2 * ticksPerSecond;
    } else { // It walks a few metres off.
        constexpr float distance = 3.5F;
        reaction.place =
            position +
            atHeight(escapeDirection(state, agent, onGround(position - reaction.place)), 0) *
                distance;
        reaction.withdrawsUntil = state.tick + 4 * ticksPerSecond;
    }
    reaction.mode = Mode::Calm;
    reaction.focus = nobody;
}

void beginReaction(State& state, Inhabitant agent, Inhabitant focus, const Appraisal& appraisal) {
    Reaction& reaction = state.reactions[agent];
    const Mode mode = appraisal.feeling > 0 ? Mode::Attracted : Mode::Scared;
    // Driven from one threat into another, it runs from both.
    const bool cornered = mode == Mode::Scared && reaction.mode == Mode::Scared;
    reaction.lean =
        cornered
            ? unitOr(onGround(state.kinematics[agent].position - reaction.place), Vec2(0)) * 0.8F
            : Vec2(0);
    reaction.mode = mode;
    reaction.focus = focus;
    reaction.place = state.kinematics[focus].position;
    reaction.feeling = appraisal.feeling;
    reaction.dread = std::min(appraisal.feeling, 0.F);
    reaction.magnetism = appraisal.magnetism;
    reaction.began = reaction.lastCause = state.tick;
}

void senseFocus(State& state, Inhabitant agent) {
    Reaction& reaction = state.reactions[agent];
    const Appraisal appraisal = appraise(state, agent, reaction.focus);
    const bool agrees = (appraisal.feeling > 0) == (reaction.mode == Mode::Attracted);
    const bool tracked =
        appraisal.band == FeelingBand::Love && heardIntensity(state, agent, reaction.focus) > 0;
    reaction.feeling = agrees ? appraisal.feeling : 0;
    if (appraisal.sight || tracked) {
        reaction.place = state.kinematics[reaction.focus].position;
    }
    if (agrees && (appraisal.triggered || tracked)) {
        reaction.lastCause = state.tick;
    }
}

void sustainReaction(State& state, const Crowd& crowd, Inhabitant agent) {
    Reaction& reaction = state.reactions[agent];
    const Social& social = state.socialProfileOf(agent).social;
    const bool gone = !state.isPresent(reaction.focus);
    if (!gone) {
        senseFocus(state, agent);
    }
    if (reaction.mode == Mode::Attracted) {
        reaction.lean = {};
    } else if (const auto pursuit = loudSound(state, crowd, agent)) {
        // Until it has turned its back, a noise behind it would drive it at the threat.
        if (gone || !testSight(state, agent, reaction.focus)) {
            const Vec2 toThreat = onGround(reaction.place - state.kinematics[agent].position);
            const bool turning =
                state.tick - reaction.began < ticksPerSecond && glm::dot(toThreat, *pursuit) < 0;
            reaction.place = turning
                                 ? reaction.place
                                 : state.kinematics[agent].position + atHeight(*pursuit, 0) * 5.F;
        }
        reaction.lastCause = state.tick;
        reaction.pursuedUntil = state.tick + ticksPerSecond;
    }

    const Tick span = ticksIn(social.attentionSpan);
    const bool tired =
        reaction.mode == Mode::Attracted && span > 0 && state.tick - reaction.began >= span;
    if (tired) {
        reaction.ignored = reaction.focus;
        reaction.ignoredUntil = state.tick + span;
    }
    // A slot will soon be someone else's.
    if (tired || (gone && (reaction.mode == Mode::Attracted || state.isSlot(reaction.focus))) ||
        state.tick - reaction.lastCause >= reactionTimeout(reaction, social)) {
        endReaction(state, agent);
    }
}

/// The triggered feelings of one sign.
struct FeelingSum {
    float sum = 0;
    Inhabitant foremost = nobody;
    Appraisal appraisal; ///< Of the foremost: the strongest, then the focus, then the nearest.

    float strength() const { return std::abs(appraisal.feeling); }

    void add(Inhabitant other, const Appraisal& next, Inhabitant focus) {
        sum += next.feeling;
        const auto rank = [&](Inhabitant one, const Appraisal& of) {
            return std::tuple(std::abs(of.feeling), one == focus, -of.sight.distance);
        };
        if (foremost == nobody || rank(other, next) > rank(foremost, appraisal)) {
            foremost = other;
            appraisal = next;
        }
    }
};

struct TriggeredFeelings {
    FeelingSum drawn;
    FeelingSum repelled;
    Vec2 pull{0}; ///< Toward the liked and away from the disliked, by strength.
};

void followStrongest(State& state, Inhabitant agent, const TriggeredFeelings& feelings) {
    const Reaction& reaction = state.reactions[agent];
    const auto rank = [&](const FeelingSum& side) {
        return std::tuple(side.strength(), side.foremost == reaction.focus,
                          -side.appraisal.sight.distance);
    };
    const FeelingSum& best =
        rank(feelings.drawn) > rank(feelings.repelled) ? feelings.drawn : feelings.repelled;
    const bool stale = state.tick - reaction.lastCause > minReactionTicks;
    const bool holdsOff = reaction.mode == Mode::Scared
                              ? !(stale && best.appraisal.feeling < 0)
                              : reaction.mode == Mode::Attracted && !stale;
    if (best.foremost != reaction.focus &&
        (!holdsOff || best.strength() > std::abs(reaction.feeling))) {
        beginReaction(state, agent, best.foremost, best.appraisal);
    }
}

void followEveryone(State& state, Inhabitant agent, const TriggeredFeelings& feelings) {
    Reaction& reaction = state.reactions[agent];
    // Those it runs from still count, though it has turned its back on them.
    const float dread =
        std::min(feelings.repelled.sum, reaction.mode == Mode::Scared ? reaction.dread : 0);
    const float total = feelings.drawn.sum + dread;
    const FeelingSum& side = total > 0 ? feelings.drawn : feelings.repelled;
    const bool settled =
        reaction.mode == Mode::Calm || state.tick - reaction.began > minReactionTicks;
    if (std::abs(total) < mildFeeling - tiny) {
        if (settled && reaction.mode == Mode::Attracted) {
            endReaction(state, agent);
        }
        return;
    }
    if (settled && side.foremost != nobody && side.foremost != reaction.focus) {
        beginReaction(state, agent, side.foremost, side.appraisal);
    }
    if (side.foremost == reaction.focus) {
        reaction.dread = total < 0 ? dread : 0;
        const Vec2 toward =
            unitOr(onGround(reaction.place - state.kinematics[agent].position), Vec2(0));
        reaction.lean = unitOr(feelings.pull, Vec2(0)) - toward * glm::sign(total);
    }
}

void chooseReaction(State& state, Inhabitant agent, std::span<const IndexPair> candidates) {
    if (state.reactions[agent].mode == Mode::Visitor) { // It is possessed.
        return;
    }
    TriggeredFeelings feelings;
    for (const auto [slot, other] : candidates) {
        if (const Appraisal appraisal = appraise(state, agent, other);
            appraisal.triggered && other != agent && !areCompanions(state, agent, other)) {
            (appraisal.feeling > 0 ? feelings.drawn : feelings.repelled)
                .add(other, appraisal, state.reactions[agent].focus);
            feelings.pull += unitOr(onGround(state.kinematics[other].position -
                                             state.kinematics[agent].position),
                                    Vec2(0)) *
                             appraisal.feeling;
        }
    }
    if (feelings.drawn.foremost != nobody || feelings.repelled.foremost != nobody) {
        (state.socialProfileOf(agent).social.conflict == Conflict::Strongest
             ? followStrongest
             : followEveryone)(state, agent, feelings);
    }
}

/// Those who have eyes react to whom these have noticed, and not to who is in their cone.
void reactToNoticed(State& state) {
    std::vector<IndexPair> candidates;
    for (const Animat& animat : state.animats.all) {
        candidates.clear();
        for (const auto [one, until] : animat.noticed) {
            if (state.isPresent(one) &&
                (state.identities[one].tags & state.identities[animat.agent].tagMask) != 0) {
                candidates.push_back({0, one});
            }
        }
        if (!candidates.empty() && state.isPresent(animat.agent)) {
            chooseReaction(state, animat.agent, candidates);
        }
    }
}

void findFeelingTargets(const State& state, FeelingTargets& targets) {
    std::vector<NeighbourGrid::Point> points;
    const auto add = [&](Inhabitant one) {
        if (state.isPresent(one)) {
            points.push_back({onGround(state.kinematics[one].position), one});
        }
    };
    std::ranges::for_each(state.notableAgents, add);
    for (Inhabitant visitor = state.agents; visitor < state.size(); ++visitor) {
        add(visitor);
    }
    targets.grid.sort(points);
    targets.positions.clear();
    targets.tags.clear();
    for (const Inhabitant one : targets.grid.owners()) {
        targets.positions.push_back(state.kinematics[one].position);
        targets.tags.push_back(state.identities[one].tags);
    }
}

} // namespace

void updateReactions(State& state, const Crowd& crowd, FeelingTargets& targets) {
    parallelFor(crowd.size(), [&](std::uint32_t slot) {
        if (const auto mode = static_cast<Mode>(crowd.mode[slot]);
            mode == Mode::Attracted || mode == Mode::Scared) {
            sustainReaction(state, crowd, crowd.grid.owners()[slot]);
        }
    });
    reactToNoticed(state);
    findFeelingTargets(state, targets);
    if (targets.positions.empty()) {
        return;
    }
    forEachStrip(crowd, [&](std::uint32_t strip) {
        std::vector<IndexPair> candidates;
        findFeelingCandidates(crowd, targets, strip, candidates);
        std::ranges::stable_sort(candidates, {}, &IndexPair::first);
        for (auto first = candidates.begin(); first != candidates.end();) {
            const auto last = std::ranges::upper_bound(first, candidates.end(), first->first, {},
                                                       &IndexPair::first);
            if (const Inhabitant agent = crowd.grid.owners()[first->first];
                state.animats.findWithEyes(agent) == nullptr) {
                chooseReaction(state, agent, {first, last});
            }
            first = last;
        }
    });
}

} // namespace populace
