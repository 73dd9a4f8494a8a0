#pragma once

#include "core/diagnostic.h"

#include <optional>
#include <string_view>

namespace populace::expr {

/// The tokenizer. It skips spaces and `//` comments, and tracks the line and column.
class Scanner {
public:
    Scanner(std::string_view text, SourceLocation start);

    SourceLocation mark() const { return mark_; }
    std::string_view rest() const { return rest_; }
    /// The word, or the one character, that comes next. It is empty at the end.
    std::string_view peek() const;
    /// Consumes and returns this many bytes, then skips spaces and comments.
    std::string_view take(std::size_t bytes);
    /// Consumes an operator or a whole word, if it comes next.
    bool accept(std::string_view token);
    /// Consumes one name in a symbol's brackets, including any quotes. Returns nothing if a quote
    /// is never closed.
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

/// Strips the quotes from a name that `takeName` returned.
std::string_view unquoted(std::string_view name);

} // namespace populace::expr
