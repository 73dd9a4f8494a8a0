#include "sim/revision.h"

#include "core/language.h"
#include "sim/appraisal.h"
#include "sim/commands.h"
#include "sim/forces/setting_up.h"
#include "sim/instantiate.h"
#include "sim/minds/handover.h"
#include "spatial/occupancy.h"

namespace populace {
namespace {

/// Carries what ticks have made of one state over to a fresh one.
class Handover {
public:
    Handover(const State& from, State& to) : from_(from), to_(to) {
        heirs_.reserve(from.size());
        for (Inhabitant one = 0; one < from.size(); ++one) {
            const Profile& profile = from.roster[one];
            heirs_.push_back(from.isVisitor(one) ? addVisitor(to, profile.id, {}, profile.guise())
                                                 : to.find(profile.id));
        }
    }

    void carryOut() {
        to_.tick = from_.tick;
        to_.helms = from_.helms;
        to_.blocks = from_.blocks;
        handMinds(from_, to_, heirs_); // First, since bodies may stand in open doorways.
        for (Inhabitant one = 0; one < from_.size(); ++one) {
            if (const Inhabitant heir = heirs_[one]; heir != nobody) {
                handBody(one, heir);
                handErrand(one, heir);
                handReaction(one, heir);
            }
        }
        handTroupes();
        handForces(from_, to_);
        for (const Possession& possession : from_.possessions) {
            if (const Inhabitant heir = heirs_[possession.agent]; heir != nobody) {
                to_.possessions.push_back({heir, possession.helm});
            }
        }
        for (const auto& [speaker, text, until] : from_.sayings) {
            if (heirs_[speaker] != nobody) {
                to_.sayings.push_back({heirs_[speaker], text, until});
            }
        }
        // Ids keep their order, and so do the contacts.
        for (const auto& [first, second, lastTouch] : from_.contacts) {
            if (heirs_[first] != nobody && heirs_[second] != nobody) {
                to_.contacts.push_back({heirs_[first], heirs_[second], lastTouch});
            }
        }
    }

private:
    Inhabitant heirOf(Inhabitant one) const { return one == nobody ? nobody : heirs_[one]; }

    /// Whoever the change has left inside a solid, or off the ground, steps out of it.
    void handBody(Inhabitant one, Inhabitant heir) {
        const Scenery& scenery = *to_.scenery;
        const Body& body = to_.roster[heir].body;
        Vec3& position = (to_.kinetics[heir] = from_.kinetics[one]).position;
        const auto at = [&](Vec2 point) { return standingAt(body, point, position.y, scenery); };
        Vec2 place = onGround(position);
        if (scenery.solidAt(at(place)) != nullptr || !scenery.ground().holds(place)) {
            place = scenery.ground().widened(-body.radius).nearestTo(place);
            place = freeSpotNear(place, 0.1F, 1000, [&](Vec2 point) {
                        return scenery.isFree(at(point));
                    }).value_or(place);
        }
        position = at(place).position;
    }

    void handErrand(Inhabitant one, Inhabitant heir) {
        const Habit& habit = to_.habits[heir];
        const Errand& errand = from_.errands[one];
        if (habit.kind == from_.habits[one].kind &&
            (habit.kind != RoutineKind::Route || errand.leg < habit.points)) {
            to_.errands[heir] = errand;
        }
    }

    /// One whose feeling or magnetism toward its focus has changed makes up its mind afresh.
    void handReaction(Inhabitant one, Inhabitant heir) {
        Reaction reaction = from_.reactions[one];
        const Inhabitant focus = heirOf(reaction.focus);
        if (reaction.focus != nobody) {
            const Appraisal before = appraise(from_, one, reaction.focus);
            const Appraisal after = focus == nobody ? Appraisal() : appraise(to_, heir, focus);
            if (after.feeling != before.feeling || after.magnetism != before.magnetism) {
                return;
            }
        }
        reaction.focus = focus;
        reaction.ignored = heirOf(reaction.ignored);
        to_.reactions[heir] = reaction;
    }

    void handTroupes() {
        for (const Troupe& old : from_.troupes) {
            const auto troupe = std::ranges::find(
                to_.troupes, old.role.name.key, [](const Troupe& it) { return it.role.name.key; });
            const std::size_t bytes = old.role.memoryBytes;
            for (std::size_t i = 0; troupe != to_.troupes.end() && i < old.agents.size(); ++i) {
                const Inhabitant heir = heirs_[old.agents[i]];
                const auto place = std::ranges::lower_bound(troupe->agents, heir);
                if (place != troupe->agents.end() && *place == heir) {
                    const auto index = static_cast<std::size_t>(place - troupe->agents.begin());
                    std::copy_n(old.memory.data() + i * bytes, bytes,
                                troupe->memory.data() + index * bytes);
                }
            }
        }
    }

    const State& from_;
    State& to_;
    std::vector<Inhabitant> heirs_; ///< `nobody` for an agent that is gone.
};

} // namespace

Status revise(State& state, const Project& project) {
    auto revised = instantiate(project, *state.plugins, {state.seed, state.memory});
    if (!revised) {
        return revised.diagnostics();
    }
    for (Inhabitant visitor = state.agents; visitor < state.size(); ++visitor) {
        if (const std::string& id = state.roster[visitor].id; revised->find(id) != nobody) {
            return error(say("{} is a visitor's id, so the running world is unchanged; give "
                             "the agent another",
                             inQuotes(id)));
        }
    }
    Handover(state, *revised).carryOut();
    state = *std::move(revised);
    return Done{};
}

} // namespace populace
