#pragma once

#include "expr/scanner.h"

// The layout of the notation: lines nested by indent, commas, and `x=y=z=`.

namespace populace::forces {

/// A piece of a text, which must outlive it.
struct TextSpan {
    std::string_view text;
    SourceLocation mark;

    /// Takes the first word off, or the first character if that begins no word.
    TextSpan takeWord();
    /// Takes so many bytes off. Both parts lose the spaces at their ends.
    TextSpan take(std::size_t bytes);
    /// Split at the commas that are outside brackets. An empty phrase has none.
    std::vector<TextSpan> items() const;
    /// Takes every `name=` off the front.
    std::vector<TextSpan> takeNames();
};

struct Line : TextSpan {
    std::vector<Line> children;
};

/// Splits a text into lines nested by indent, dropping comments, blank lines and commas at the ends
/// of lines.
std::vector<Line> parseLineTree(std::string_view text, Diagnostics& faults);

/// Errors are thrown as a `Diagnostic`, and caught for each statement.
[[noreturn]] void fail(std::string message, SourceLocation at);
/// "; did you mean 'mass'?", or if none is near, all the choices in the `marked` text `listing`.
std::string suggestionFor(std::string_view word, const std::vector<std::string>& choices,
                          const char* listing = nullptr);
void requireNoChildren(const Line& line);

} // namespace populace::forces
