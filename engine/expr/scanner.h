#pragma once

#include "core/diagnostic.h"

#include <optional>
#include <string_view>

namespace populace::expr {

/// Walks a text, past spaces and `//` comments, and knows its line and column.
class Scanner {
public:
    Scanner(std::string_view text, SourceLocation start);

    SourceLocation mark() const { return mark_; }
    std::string_view rest() const { return rest_; }
    /// The word, or the one character, that comes next. It is empty at the end.
    std::string_view peek() const;
    /// Moves on by so many bytes, which it returns, and then to the next thing that counts.
    std::string_view take(std::size_t bytes);
    /// Takes a sign or a whole word, if that is what comes next.
    bool accept(std::string_view token);
    /// Takes one of the names in a symbol's brackets, with its quotes if it has them. Nothing if
    /// they are never closed.
    std::optional<std::string_view> takeName();
    /// How many bytes of a number come next.
    std::size_t numberLength() const;
    bool atWord() const;

private:
    void advance(std::size_t bytes);

    std::string_view rest_;
    SourceLocation mark_;
};

/// Whether a text could be a symbol's name.
bool isWord(std::string_view text);

/// What a name from `takeName` stands for.
std::string_view unquoted(std::string_view name);

} // namespace populace::expr
