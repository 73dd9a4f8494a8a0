#pragma once

#include "schema/property_path.h"
#include "tick/command.h"

namespace populace {

struct State;

/// One thing that decides whether an agent reacts to another, and how the author could change it.
struct Condition {
    std::string name; ///< Stays the same whether or not it holds: "range", "cone".
    bool holds = false;
    std::string text; ///< With the margin, where there is one.

    std::string owner; ///< The id of the inhabitant, wall or prop that has the property.
    PropertyPath path;
    /// A value that would invert `holds`. At the path of the feelings, it is one feeling.
    std::optional<Value> flip;
};

/// Lists the conditions in the order that the tick tests them.
/// Both inhabitants must be present, and the first must be an agent.
std::vector<Condition> conditionsOf(const State& state, Inhabitant agent, Inhabitant other);

} // namespace populace
