#pragma once

#include "schema/random_range.h"
#include "vocabulary/verbs.h"
#include "world/entities.h"

namespace populace {

struct Variable {
    std::string name;
    RandomRange value;

    static const Schema& schema();
};

/// Any number of species and agents may have it, and other minds may run it.
struct Mind {
    std::string id;
    std::vector<Variable> variables;
    Record runs;
    std::string originalId;

    static const Schema& schema();
};

/// The use of the prop that a step is aimed at, if it must be aimed at a prop.
std::optional<PropUse> propUseOf(VerbInfo::Target target);

} // namespace populace
