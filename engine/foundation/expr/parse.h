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

/// A name that the caller defines.
struct Symbol {
    std::string name;
    Quantity result = anyNumber;
    std::uint32_t slot = 0; ///< Passed to the `read` callback on evaluation.
    /// If set, the symbol takes a number in brackets: `chance(30%)`.
    std::optional<Quantity> argument;
    /// If set, the symbol takes zero or more names in brackets: `sees(mira)`. It resolves them to
    /// the `subject` that is passed to `read` with the slot.
    std::function<Result<std::uint32_t>(std::span<const std::string>)> lookUp;
};

/// `start` is where the text begins in its file. Symbols hide the built-in functions.
Result<Expression> parse(std::string_view text, std::span<const Symbol> symbols,
                         const Quantity& wanted = anyNumber, SourceLocation start = {1, 1});

/// Whether the word is a keyword, constant or function of the language.
bool isReserved(std::string_view word);

} // namespace populace::expr
