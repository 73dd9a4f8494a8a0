#pragma once

#include "expr/quantity.h"
#include "schema/syntax.h"

#include <cstdint>
#include <span>

// The senses: the names that a mind's conditions can query.

namespace populace {

/// The symbol slots of a formula. Those before `Mode` take entities as arguments. Variables have
/// the slots from `Variable` on.
enum class Sense : std::uint32_t {
    Sees,
    Hears,
    LookedAt,
    Distance,
    Feeling,
    Ahead,
    Left,
    Speed,
    SpeedAhead,
    SpeedLeft,
    Holding,
    Open,
    Mode,
    Signal,
    Noise,
    Seated,
    Time,
    Elapsed,
    Done,
    Failed,
    Chance,
    Every,
    Variable
};

struct SenseName {
    std::string_view word;
    expr::Quantity result;
    std::size_t minArguments = 0; ///< The number of names in its brackets.
    std::size_t maxArguments = 0;
};

/// In the order of `Sense`.
std::span<const SenseName> senseNames();

/// Updates the ids in conditions and formulas on a rename.
IdRenamer formulaRenamer();

} // namespace populace
