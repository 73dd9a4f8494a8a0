#include "sim/phases/feelings.h"

#include "sim/appraisal.h"
#include "sim/parallel.h"
#include "sim/phases/hearing.h"
#include "sim/phases/reactions.h"

namespace populace {
namespace {

/// A reaction that has begun holds this long, so that nothing flickers at the edge of a cone.
constexpr Tick moment = ticksPerSecond / 2;

void end(State& state, Inhabitant agent) {
    Reaction& reaction = state.reactions[agent];
    const Vec3 position = state.kinetics[agent].position;
    if (reaction.mode == Mode::Scared) { // It stops for breath.
        reaction.place = position + state.kinetics[agent].velocity;
        reaction.withdrawsUntil = state.tick + 2 * ticksPerSecond;
    } else { // It walks a few metres off.
        constexpr float distance = 3.5F;
        reaction.place =
            position +
            atHeight(escapeFrom(state, agent, onGround(position - reaction.place)), 0) * distance;
        reaction.withdrawsUntil = state.tick + 4 * ticksPerSecond;
    }
    reaction.mode = Mode::Calm;
    reaction.focus = nobody;
}

void begin(State& state, Inhabitant agent, Inhabitant focus, const Appraisal& appraisal) {
    Reaction& reaction = state.reactions[agent];
    const Mode mode = appraisal.feeling > 0 ? Mode::Attracted : Mode::Scared;
    // Driven from one threat into another, it runs from both.
    const bool cornered = mode == Mode::Scared && reaction.mode == Mode::Scared;
    reaction.lean =
        cornered ? unitOr(onGround(state.kinetics[agent].position - reaction.place), Vec2(0)) * 0.8F
                 : Vec2(0);
    reaction.mode = mode;
    reaction.focus = focus;
    reaction.place = state.kinetics[focus].position;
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
        appraisal.band == Band::Love && intensityOf(state, agent, reaction.focus) > 0;
    reaction.feeling = agrees ? appraisal.feeling : 0;
    if (appraisal.sight || tracked) {
        reaction.place = state.kinetics[reaction.focus].position;
    }
    if (agrees && (appraisal.triggered || tracked)) {
        reaction.lastCause = state.tick;
    }
}

void sustain(State& state, const Crowd& crowd, Inhabitant agent) {
    Reaction& reaction = state.reactions[agent];
    const Social& social = state.temperOf(agent).social;
    const bool gone = state.isVisitor(reaction.focus) && !state.isPresent(reaction.focus);
    if (!gone) {
        senseFocus(state, agent);
    }
    if (reaction.mode == Mode::Attracted) {
        reaction.lean = {};
    } else if (const auto pursuit = loudSound(state, crowd, agent)) {
        // Until it has turned its back, a noise behind it would drive it at the threat.
        if (gone || !look(state, agent, reaction.focus)) {
            const Vec2 toThreat = onGround(reaction.place - state.kinetics[agent].position);
            const bool turning =
                state.tick - reaction.began < ticksPerSecond && glm::dot(toThreat, *pursuit) < 0;
            reaction.place = turning ? reaction.place
                                     : state.kinetics[agent].position + atHeight(*pursuit, 0) * 5.F;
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
    if (tired || (gone && reaction.mode == Mode::Attracted) ||
        state.tick - reaction.lastCause >= patienceOf(reaction, social)) {
        end(state, agent);
    }
}

/// The triggered feelings of one sign.
struct Side {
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

struct Stirrings {
    Side drawn;
    Side repelled;
    Vec2 pull{0}; ///< Toward the liked and away from the disliked, by strength.
};

void followStrongest(State& state, Inhabitant agent, const Stirrings& stirrings) {
    const Reaction& reaction = state.reactions[agent];
    const auto rank = [&](const Side& side) {
        return std::tuple(side.strength(), side.foremost == reaction.focus,
                          -side.appraisal.sight.distance);
    };
    const Side& best =
        rank(stirrings.drawn) > rank(stirrings.repelled) ? stirrings.drawn : stirrings.repelled;
    const bool stale = state.tick - reaction.lastCause > moment;
    const bool holdsOff = reaction.mode == Mode::Scared
                              ? !(stale && best.appraisal.feeling < 0)
                              : reaction.mode == Mode::Attracted && !stale;
    if (best.foremost != reaction.focus &&
        (!holdsOff || best.strength() > std::abs(reaction.feeling))) {
        begin(state, agent, best.foremost, best.appraisal);
    }
}

void followEveryone(State& state, Inhabitant agent, const Stirrings& stirrings) {
    Reaction& reaction = state.reactions[agent];
    // Those it runs from still count, though it has turned its back on them.
    const float dread =
        std::min(stirrings.repelled.sum, reaction.mode == Mode::Scared ? reaction.dread : 0);
    const float total = stirrings.drawn.sum + dread;
    const Side& side = total > 0 ? stirrings.drawn : stirrings.repelled;
    const bool settled = reaction.mode == Mode::Calm || state.tick - reaction.began > moment;
    if (std::abs(total) < mildFeeling - tiny) {
        if (settled && reaction.mode == Mode::Attracted) {
            end(state, agent);
        }
        return;
    }
    if (settled && side.foremost != nobody && side.foremost != reaction.focus) {
        begin(state, agent, side.foremost, side.appraisal);
    }
    if (side.foremost == reaction.focus) {
        reaction.dread = total < 0 ? dread : 0;
        const Vec2 toward =
            unitOr(onGround(reaction.place - state.kinetics[agent].position), Vec2(0));
        reaction.lean = unitOr(stirrings.pull, Vec2(0)) - toward * glm::sign(total);
    }
}

void consider(State& state, Inhabitant agent, std::span<const Pair> glimpses) {
    if (state.reactions[agent].mode == Mode::Visitor) { // It is possessed.
        return;
    }
    Stirrings stirrings;
    for (const auto [slot, other] : glimpses) {
        if (const Appraisal appraisal = appraise(state, agent, other);
            appraisal.triggered && other != agent) {
            (appraisal.feeling > 0 ? stirrings.drawn : stirrings.repelled)
                .add(other, appraisal, state.reactions[agent].focus);
            stirrings.pull +=
                unitOr(onGround(state.kinetics[other].position - state.kinetics[agent].position),
                       Vec2(0)) *
                appraisal.feeling;
        }
    }
    if (stirrings.drawn.foremost != nobody || stirrings.repelled.foremost != nobody) {
        (state.temperOf(agent).social.conflict == Conflict::Strongest
             ? followStrongest
             : followEveryone)(state, agent, stirrings);
    }
}

void findNotables(const State& state, Notables& notables) {
    std::vector<Grid::Point> points;
    const auto add = [&](Inhabitant one) {
        points.push_back({onGround(state.kinetics[one].position), one});
    };
    std::ranges::for_each(state.notableAgents, add);
    for (Inhabitant visitor = state.agents; visitor < state.size(); ++visitor) {
        if (state.isPresent(visitor)) {
            add(visitor);
        }
    }
    notables.grid.sort(points);
    notables.positions.clear();
    notables.badges.clear();
    for (const Inhabitant one : notables.grid.owners()) {
        notables.positions.push_back(state.kinetics[one].position);
        notables.badges.push_back(state.identities[one].badge);
    }
}

} // namespace

void stirFeelings(State& state, const Crowd& crowd, Notables& notables) {
    forEach(crowd.size(), [&](std::uint32_t slot) {
        if (const auto mode = static_cast<Mode>(crowd.mode[slot]);
            mode == Mode::Attracted || mode == Mode::Scared) {
            sustain(state, crowd, crowd.grid.owners()[slot]);
        }
    });
    findNotables(state, notables);
    if (notables.positions.empty()) {
        return;
    }
    forEachStrip(crowd, [&](std::uint32_t strip) {
        std::vector<Pair> glimpses;
        notice(crowd, notables, strip, glimpses);
        std::ranges::stable_sort(glimpses, {}, &Pair::first);
        for (auto first = glimpses.begin(); first != glimpses.end();) {
            const auto last =
                std::ranges::upper_bound(first, glimpses.end(), first->first, {}, &Pair::first);
            consider(state, crowd.grid.owners()[first->first], {first, last});
            first = last;
        }
    });
}

} // namespace populace
