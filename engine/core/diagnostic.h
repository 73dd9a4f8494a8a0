#pragma once

#include <string>
#include <vector>

namespace populace {

enum class Severity { Warning, Error };

/// A place in a text, counted from 1. Zero stands for "not known".
struct SourceLocation {
    int line = 0;
    int column = 0;
};

/// What is wrong with an input, and what would mend it.
struct Diagnostic {
    Severity severity = Severity::Error;
    std::string message;
    SourceLocation mark;
    std::string file;
    std::string entity; ///< The id of the culprit, when it is part of a world.
};

using Diagnostics = std::vector<Diagnostic>;

Diagnostic error(std::string message, SourceLocation mark = {});
Diagnostic warning(std::string message, SourceLocation mark = {});

bool hasErrors(const Diagnostics& diagnostics);
void append(Diagnostics& to, const Diagnostics& more);
/// Names the file in each diagnostic that names none yet.
Diagnostics inFile(Diagnostics diagnostics, const std::string& file);

/// `file:line:column: error: message`, less whatever is not known.
std::string toText(const Diagnostic& diagnostic);
std::string toText(const Diagnostics& diagnostics);

} // namespace populace
