#include "sim/setup/live_edit.h"

#include "core/language.h"
#include "sim/animats/animat_setup.h"
#include "sim/commands.h"
#include "sim/forces/force_setup.h"
#include "sim/minds/interactive_props.h"
#include "sim/minds/transfer_minds.h"
#include "sim/perception/appraisal.h"
#include "sim/persistence/saved_street.h"
#include "sim/setup/instantiate.h"
#include "sim/state_members.h"

namespace populace {
namespace {

/// Copies the dynamic state of a run into a freshly instantiated state.
class StateTransfer {
public:
    StateTransfer(const State& from, State& to) : from_(from), to_(to) {
        // Newcomers must be there to be matched, and the memory for reactions to be compared.
        to.tick = from.tick;
        restoreStreet(to, saveStreet(from));
        setMemory(to, from.originalIds.withOriginalIds(from.memory));
        newIndices_.reserve(from.size());
        for (Inhabitant one = 0; one < from.size(); ++one) {
            const Profile& profile = from.roster[one];
            newIndices_.push_back(from.isVisitor(one)
                                      ? addVisitor(to, profile.id, {}, profile.appearance())
                                  : from.isPresent(one) ? to.find(idAfterEdit(from, to, profile.id))
                                                        : nobody);
        }
    }

    void run() {
        forEachStateRow([&]<class Row>(Row row) {
            if constexpr (Row::changesInTicks) {
                this->transfer(row);
            }
        });
        // The doors and blocks have now been carried over, and with them the scenery is known.
        rebuildClaims(to_);
        rebuildScenery(to_);
        to_.plannedScenery.current = to_.scenery;
        forEachSurvivor(
            [&](Inhabitant /*one*/, Inhabitant newIndex) { stepOutOfSolids(newIndex); });
    }

private:
    void forEachSurvivor(const auto& visit) const {
        for (Inhabitant one = 0; one < from_.size(); ++one) {
            if (const Inhabitant newIndex = newIndices_[one]; newIndex != nobody) {
                visit(one, newIndex);
            }
        }
    }

    // One overload for each member that ticks change.

    void transfer(StateMember<&State::tick> /*row*/) {} // The constructor has done these three.
    void transfer(StateMember<&State::street> /*row*/) {}
    void transfer(StateMember<&State::memory> /*row*/) {}
    void transfer(StateMember<&State::inputStates> /*row*/) { to_.inputStates = from_.inputStates; }
    void transfer(StateMember<&State::blocks> /*row*/) { to_.blocks = from_.blocks; }
    void transfer(StateMember<&State::paths> /*row*/) { to_.paths.clear(); } // They are replanned.
    void transfer(StateMember<&State::plannedScenery> /*row*/) {
        to_.plannedScenery = {.currentAt = from_.plannedScenery.currentAt};
    }
    /// They follow again from where each performer is in its clip, which may have changed.
    void transfer(StateMember<&State::performerSpots> /*row*/) { to_.performerSpots.clear(); }
    void transfer(StateMember<&State::minds> /*row*/) { transferMinds(from_, to_, newIndices_); }
    void transfer(StateMember<&State::forces> /*row*/) { transferForces(from_, to_); }
    void transfer(StateMember<&State::animats> /*row*/) {
        transferAnimats(from_, to_, newIndices_);
    }

    void transfer(StateMember<&State::kinematics> /*row*/) {
        forEachSurvivor([&](Inhabitant one, Inhabitant newIndex) {
            to_.kinematics[newIndex] = from_.kinematics[one];
            if (from_.isSlot(one)) {
                to_.routines[newIndex].home = from_.routines[one].home;
            }
        });
    }

    void transfer(StateMember<&State::landings> /*row*/) {
        forEachSurvivor([&](Inhabitant one, Inhabitant newIndex) {
            if (to_.routines[newIndex].landsFor > 0) {
                to_.landings[newIndex] =
                    one < from_.landings.size() ? from_.landings[one] : Landing();
            }
        });
    }

    void transfer(StateMember<&State::routineProgress> /*row*/) {
        forEachSurvivor(
            [&](Inhabitant one, Inhabitant newIndex) { transferRoutineProgress(one, newIndex); });
    }

    void transfer(StateMember<&State::reactions> /*row*/) {
        forEachSurvivor(
            [&](Inhabitant one, Inhabitant newIndex) { transferReaction(one, newIndex); });
    }

    void transfer(StateMember<&State::traffic> /*row*/) {
        for (Traffic& traffic : to_.traffic) {
            traffic.progressed = from_.tick;
        }
        forEachSurvivor([&](Inhabitant one, Inhabitant newIndex) {
            Traffic& traffic = to_.traffic[newIndex] = from_.traffic[one];
            traffic.waitsFor =
                traffic.waitsFor < from_.size() ? newIndices_[traffic.waitsFor] : nobody;
        });
    }

    void transfer(StateMember<&State::flockSteering> /*row*/) {
        forEachSurvivor([&](Inhabitant one, Inhabitant newIndex) {
            to_.flockSteering[newIndex] = from_.flockSteering[one];
        });
    }

    void transfer(StateMember<&State::avoidancePlans> /*row*/) {
        forEachSurvivor([&](Inhabitant one, Inhabitant newIndex) {
            AvoidancePlan& plan = to_.avoidancePlans[newIndex] = from_.avoidancePlans[one];
            for (Inhabitant& other : std::span(plan.close).first(plan.closeCount)) {
                other = other < from_.size() ? newIndices_[other] : nobody;
            }
        });
    }

    void transfer(StateMember<&State::possessions> /*row*/) {
        for (const Possession& possession : from_.possessions) {
            if (const Inhabitant newIndex = newIndices_[possession.agent]; newIndex != nobody) {
                to_.possessions.push_back({newIndex, possession.inputState});
            }
        }
    }

    void transfer(StateMember<&State::rides> /*row*/) {
        for (LinkRide ride : from_.rides) {
            ride.rider = newIndices_[ride.rider];
            if (ride.rider != nobody) {
                to_.rides.push_back(ride);
            }
        }
    }

    void transfer(StateMember<&State::chatLines> /*row*/) {
        for (const auto& [speaker, text, until] : from_.chatLines) {
            if (newIndices_[speaker] != nobody) {
                to_.chatLines.push_back({newIndices_[speaker], text, until});
            }
        }
    }

    void transfer(StateMember<&State::contacts> /*row*/) {
        for (const auto& [first, second, lastTouch] : from_.contacts) {
            if (newIndices_[first] != nobody && newIndices_[second] != nobody) {
                const auto [low, high] = std::minmax(newIndices_[first], newIndices_[second]);
                to_.contacts.push_back({low, high, lastTouch});
            }
        }
        std::ranges::sort(to_.contacts, {},
                          [](const Contact& it) { return std::pair(it.first, it.second); });
    }

    void transfer(StateMember<&State::roleGroups> /*row*/) {
        for (const RoleGroup& old : from_.roleGroups) {
            const auto roleGroup =
                std::ranges::find(to_.roleGroups, old.role.name.key,
                                  [](const RoleGroup& it) { return it.role.name.key; });
            const std::size_t bytes = old.role.memoryBytes;
            for (std::size_t i = 0; roleGroup != to_.roleGroups.end() && i < old.agents.size();
                 ++i) {
                const Inhabitant newIndex = newIndices_[old.agents[i]];
                const auto place = std::ranges::lower_bound(roleGroup->agents, newIndex);
                if (place != roleGroup->agents.end() && *place == newIndex) {
                    const auto index = static_cast<std::size_t>(place - roleGroup->agents.begin());
                    std::copy_n(old.memory.data() + i * bytes, bytes,
                                roleGroup->memory.data() + index * bytes);
                }
            }
        }
    }

    Inhabitant newIndexOf(Inhabitant one) const {
        return one == nobody ? nobody : newIndices_[one];
    }

    /// Whoever the change has left inside a solid, or off the ground, steps out of it.
    void stepOutOfSolids(Inhabitant newIndex) {
        const Scenery& scenery = *to_.scenery;
        Body body = to_.roster[newIndex].body;
        if (to_.landingStageOf(newIndex) != Landing::Stage::Flying) {
            body.lowest = std::numeric_limits<float>::lowest();
        }
        Vec3& position = to_.kinematics[newIndex].position;
        const BodyCylinder standing = standingAt(body, onGround(position), position.y, scenery);
        const bool stays = scenery.obstacleAt(standing) == nullptr &&
                           scenery.ground().contains(onGround(position));
        position = stays ? standing.position : freePlaceNear(body, position, scenery).position;
    }

    void transferRoutineProgress(Inhabitant one, Inhabitant newIndex) {
        const RoutineSettings& routineSettings = to_.routines[newIndex];
        const RoutineProgress& progress = from_.routineProgress[one];
        if (routineSettings.kind == from_.routines[one].kind &&
            (routineSettings.kind != RoutineKind::Route || progress.leg < routineSettings.points)) {
            to_.routineProgress[newIndex] = progress;
        }
    }

    /// An agent whose feeling or magnetism toward its focus has changed drops its reaction.
    void transferReaction(Inhabitant one, Inhabitant newIndex) {
        Reaction reaction = from_.reactions[one];
        const Inhabitant focus = newIndexOf(reaction.focus);
        if (reaction.focus != nobody) {
            const Appraisal before = appraise(from_, one, reaction.focus);
            const Appraisal after = focus == nobody ? Appraisal() : appraise(to_, newIndex, focus);
            if (after.feeling != before.feeling || after.magnetism != before.magnetism) {
                return;
            }
        }
        reaction.focus = focus;
        reaction.ignored = newIndexOf(reaction.ignored);
        to_.reactions[newIndex] = reaction;
    }

    const State& from_;
    State& to_;
    std::vector<Inhabitant> newIndices_; ///< `nobody` for an agent that is gone.
};

} // namespace

Status updateProject(State& state, const Project& project) {
    auto revised = instantiate(project, *state.plugins, {state.seed});
    if (!revised) {
        return revised.diagnostics();
    }
    for (Inhabitant visitor = state.agents; visitor < state.size(); ++visitor) {
        if (const std::string& id = state.roster[visitor].id; revised->find(id) != nobody) {
            return error(phrase("{} is a visitor's id, so the running world is unchanged; give "
                                "the inhabitant another",
                                inQuotes(id)));
        }
    }
    StateTransfer(state, *revised).run();
    state = *std::move(revised);
    return Done{};
}

} // namespace populace
