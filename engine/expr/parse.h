#pragma once

#include "core/result.h"
#include "expr/expression.h"
#include "expr/quantity.h"

#include <functional>

// The language of conditions and formulas, from the loosest binding to the tightest:
//
//     or    and    not    < <= > >= == !=    + -    * /    -x    ^
//
// A number may have a unit: `3 m`, `1.5 m/s`, `40°`, `25%`. docs/expressions.md has the rest.

namespace populace::expr {

/// A name that the caller gives a meaning.
struct Symbol {
    std::string name;
    Quantity result = anyNumber;
    std::uint32_t slot = 0; ///< Comes back when its value is asked for.
    /// Makes it take a number in brackets: `unseededRandom(30%)`.
    std::optional<Quantity> argument;
    /// Makes it take names in brackets, perhaps none: `sees(mira)`. It turns them into the subject
    /// that comes back with the slot.
    std::function<Result<std::uint32_t>(std::span<const std::string>)> lookUp;
};

/// `start` is where the text begins in its file. Symbols hide the built-in functions.
Result<Expression> parse(std::string_view text, std::span<const Symbol> symbols,
                         const Quantity& wanted = anyNumber, SourceLocation start = {1, 1});

/// Whether the language itself has a use for the word.
bool isReserved(std::string_view word);

} // namespace populace::expr
