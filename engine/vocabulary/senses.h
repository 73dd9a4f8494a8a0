#pragma once

#include "expr/quantity.h"
#include "schema/wording.h"

#include <cstdint>
#include <span>

// What a mind's conditions may ask.

namespace populace {

/// The slots of the names in a formula. Those before `Mode` are asked of things, and the
/// variables follow the last.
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
    std::size_t minArguments = 0; ///< Of the names in its brackets.
    std::size_t maxArguments = 0;
};

/// In the order of `Sense`.
std::span<const SenseName> senseNames();

/// How conditions and formulas name things.
IdRenamer formulaRenamer();

} // namespace populace
