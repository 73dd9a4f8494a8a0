#pragma once

#include "sim/state.h"

#include <tuple>

// The one list of `State`'s members. Adding and removing inhabitants, hashing, carrying a run over
// an edit, saving and restoring all walk it. A new member needs one row here, and the compiler then
// asks for whatever code those walkers need for it.

namespace populace {

/// What becomes of a member during a run.
enum class Lifetime : std::uint8_t {
    Authored, ///< It follows from the project and from who has come, so an edit builds it anew.
    Running,  ///< Ticks change it. It is hashed, and carried over an edit.
    Saved,    ///< The same, and it is also part of the saved state, which outlasts the program.
};

enum class Extent : std::uint8_t {
    Single,
    PerInhabitant, ///< A vector with exactly one entry for each inhabitant.
};

/// One row. Its type identifies the member, so a walker can overload on `StateMember<&State::x>`.
template <auto Pointer>
struct StateMember {
    static auto& of(auto& state) { return state.*Pointer; }
};

template <auto Pointer, Lifetime ItsLifetime, Extent ItsExtent = Extent::Single>
struct StateRow : StateMember<Pointer> {
    static constexpr bool changesInTicks = ItsLifetime != Lifetime::Authored;
    static constexpr bool saved = ItsLifetime == Lifetime::Saved;
    static constexpr bool perInhabitant = ItsExtent == Extent::PerInhabitant;
};

// The order of the rows that ticks change is part of every hash.
// clang-format off
using StateRows = std::tuple<
    StateRow<&State::plugins,          Lifetime::Authored>,
    StateRow<&State::seed,             Lifetime::Authored>,
    StateRow<&State::random,           Lifetime::Authored>,
    StateRow<&State::settings,         Lifetime::Authored>,
    StateRow<&State::originalIds,      Lifetime::Authored>,
    StateRow<&State::species,          Lifetime::Authored>,
    StateRow<&State::scenery,          Lifetime::Authored>,
    StateRow<&State::emitters,         Lifetime::Authored>,
    StateRow<&State::clips,            Lifetime::Authored>,
    StateRow<&State::socialProfiles,   Lifetime::Authored>,
    StateRow<&State::styles,           Lifetime::Authored>,
    StateRow<&State::routePoints,      Lifetime::Authored>,
    StateRow<&State::agents,           Lifetime::Authored>,
    StateRow<&State::agentIndex,       Lifetime::Authored>,
    StateRow<&State::visitorIndex,     Lifetime::Authored>,
    StateRow<&State::tallest,          Lifetime::Authored>,
    StateRow<&State::widest,           Lifetime::Authored>,
    StateRow<&State::allWalk,          Lifetime::Authored>,
    StateRow<&State::notableAgents,    Lifetime::Authored>,
    StateRow<&State::roster,           Lifetime::Authored, Extent::PerInhabitant>,
    StateRow<&State::identities,       Lifetime::Authored, Extent::PerInhabitant>,
    StateRow<&State::bodyLimits,       Lifetime::Authored, Extent::PerInhabitant>,
    StateRow<&State::senses,           Lifetime::Authored, Extent::PerInhabitant>,
    StateRow<&State::routines,         Lifetime::Authored, Extent::PerInhabitant>,
    StateRow<&State::tick,             Lifetime::Saved>,
    StateRow<&State::street,           Lifetime::Saved>,
    StateRow<&State::kinematics,       Lifetime::Saved, Extent::PerInhabitant>,
    StateRow<&State::routineProgress,  Lifetime::Saved, Extent::PerInhabitant>,
    StateRow<&State::reactions,        Lifetime::Running, Extent::PerInhabitant>,
    StateRow<&State::traffic,          Lifetime::Running, Extent::PerInhabitant>,
    StateRow<&State::flockSteering,    Lifetime::Running, Extent::PerInhabitant>,
    StateRow<&State::avoidancePlans,   Lifetime::Running, Extent::PerInhabitant>,
    StateRow<&State::paths,            Lifetime::Running>,
    StateRow<&State::plannedScenery,   Lifetime::Running>,
    StateRow<&State::rides,            Lifetime::Running>,
    StateRow<&State::performerSpots,   Lifetime::Running>,
    StateRow<&State::landings,         Lifetime::Running>,
    StateRow<&State::inputStates,      Lifetime::Running>,
    StateRow<&State::contacts,         Lifetime::Running>,
    StateRow<&State::possessions,      Lifetime::Running>,
    StateRow<&State::chatLines,        Lifetime::Running>,
    StateRow<&State::roleGroups,       Lifetime::Saved>,
    StateRow<&State::minds,            Lifetime::Saved>,
    StateRow<&State::blocks,           Lifetime::Saved>,
    StateRow<&State::forces,           Lifetime::Saved>,
    StateRow<&State::animats,          Lifetime::Running>,
    StateRow<&State::memory,           Lifetime::Saved>>;
// clang-format on

/// Calls `visit` with each row, in order.
void forEachStateRow(const auto& visit) {
    std::apply([&](auto... rows) { (visit(rows), ...); }, StateRows());
}

/// Calls `visit` with each array that has one entry for each inhabitant.
void forEachInhabitantArray(auto& state, const auto& visit) {
    forEachStateRow([&]<class Row>(Row /*row*/) {
        if constexpr (Row::perInhabitant) {
            visit(Row::of(state));
        }
    });
}

} // namespace populace
