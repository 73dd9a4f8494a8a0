#pragma once

#include "core/phrase.h"

#include <string>
#include <vector>

namespace populace {

enum class Severity { Warning, Error, Last = Error };

/// A line and column in a text, counted from 1. Zero means unknown.
struct SourceLocation {
    int line = 0;
    int column = 0;
};

/// An error or warning about an input. The message says what is wrong and how to fix it.
struct Diagnostic {
    Severity severity = Severity::Error;
    std::string message;
    SourceLocation mark;
    std::string file;
    std::string entity; ///< The id of the entity at fault, if it is part of a world.
    MessageId id;       ///< Empty unless it was made from a `phrase`.
};

using Diagnostics = std::vector<Diagnostic>;

Diagnostic error(std::string message, SourceLocation mark = {});
Diagnostic error(Phrase message, SourceLocation mark = {});
Diagnostic warning(std::string message, SourceLocation mark = {});
Diagnostic warning(Phrase message, SourceLocation mark = {});

/// Puts messages that came from another program into the language of this one, by their ids.
Diagnostics translatedById(Diagnostics diagnostics);

bool hasErrors(const Diagnostics& diagnostics);
void append(Diagnostics& to, const Diagnostics& more);
/// Sets `file` on each diagnostic that has none yet.
Diagnostics inFile(Diagnostics diagnostics, const std::string& file);

/// Formats as `file:line:column: error: message`, leaving out the unknown parts.
std::string toText(const Diagnostic& diagnostic);
std::string toText(const Diagnostics& diagnostics);

} // namespace populace
