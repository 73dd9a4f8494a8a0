#include "core/diagnostic.h"

#include "core/encoding.h"

#include <fmt/core.h>

#include <algorithm>

namespace populace {

Diagnostic error(std::string message, SourceLocation mark) {
    return {Severity::Error, std::move(message), mark};
}

Diagnostic warning(std::string message, SourceLocation mark) {
    return {Severity::Warning, std::move(message), mark};
}

Diagnostic error(Phrase message, SourceLocation mark) {
    return {Severity::Error, std::move(message.text), mark, {}, {}, std::move(message.id)};
}

Diagnostic warning(Phrase message, SourceLocation mark) {
    return {Severity::Warning, std::move(message.text), mark, {}, {}, std::move(message.id)};
}

Diagnostics translatedById(Diagnostics diagnostics) {
    for (Diagnostic& diagnostic : diagnostics) {
        diagnostic.message = translateById(diagnostic.id).value_or(diagnostic.message);
    }
    return diagnostics;
}

bool hasErrors(const Diagnostics& diagnostics) {
    return std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity) > 0;
}

void append(Diagnostics& to, const Diagnostics& more) {
    to.insert(to.end(), more.begin(), more.end());
}

Diagnostics inFile(Diagnostics diagnostics, const std::string& file) {
    for (Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.file.empty()) {
            diagnostic.file = file;
        }
    }
    return diagnostics;
}

std::string toText(const Diagnostic& diagnostic) {
    std::string place = printable(diagnostic.file);
    if (diagnostic.mark.line > 0) {
        place += fmt::format("{}{}:{}", place.empty() ? "" : ":", diagnostic.mark.line,
                             std::max(1, diagnostic.mark.column));
    }
    return fmt::format("{}{}{}: {}", place, place.empty() ? "" : ": ",
                       diagnostic.severity == Severity::Error ? "error" : "warning",
                       printable(diagnostic.message));
}

std::string toText(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        text += toText(diagnostic) + '\n';
    }
    return text;
}

} // namespace populace
