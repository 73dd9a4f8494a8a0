#pragma once

#include "schema/random_range.h"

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

    static const Schema& schema();
};

} // namespace populace
