#pragma once

#include "expr/scanner.h"

// The layout of the notation: lines nested by indent, commas, and `x=y=z=`.

namespace populace::forces {

/// A piece of a text, which must outlive it.
struct Phrase {
    std::string_view text;
    Mark mark;

    /// Takes the first word off, or the first character if that begins no word.
    Phrase takeWord();
    /// Takes so many bytes off. Both parts lose the spaces at their ends.
    Phrase take(std::size_t bytes);
    /// Split at the commas that are outside brackets. An empty phrase has none.
    std::vector<Phrase> items() const;
    /// Takes every `name=` off the front.
    std::vector<Phrase> takeNames();
};

struct Line : Phrase {
    std::vector<Line> under;
};

/// Without comments, blank lines and commas at the ends of lines.
std::vector<Line> outlineOf(std::string_view text, Diagnostics& faults);

/// Faults are thrown as a `Diagnostic`, and caught for each statement.
[[noreturn]] void fail(std::string message, Mark at);
/// "; did you mean 'mass'?", or if none is near, all the choices in the `marked` text `listing`.
std::string adviceOn(std::string_view word, const std::vector<std::string>& choices,
                     const char* listing = nullptr);
void needNothingUnder(const Line& line);

} // namespace populace::forces
