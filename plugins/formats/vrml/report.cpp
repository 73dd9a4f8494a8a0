#include "formats/vrml/report.h"

#include "core/language.h"
#include "core/text.h"

#include <algorithm>

namespace populace::vrml {
namespace {

constexpr std::size_t maxLines = 50;

} // namespace

void throwImportError(std::string message, SourceLocation mark) {
    throw ImportError{error(std::move(message), mark)};
}

void Report::warn(std::string message, SourceLocation mark) {
    if (std::ranges::count(warnings_, message, &Diagnostic::message) > 0) {
        return;
    }
    overflowed_ = warnings_.size() == maxLines;
    if (!overflowed_) {
        warnings_.push_back(warning(std::move(message), mark));
    }
}

void Report::noteUnsupported(std::string feature) {
    if (unsupported_.size() < maxLines) {
        unsupported_.insert(std::move(feature));
    }
}

Diagnostics Report::warnings() const {
    Diagnostics all = warnings_;
    if (overflowed_) {
        all.push_back(warning(say("there are more errors than these; fix these to see the rest")));
    }
    if (!unsupported_.empty()) {
        const std::vector<std::string> features(unsupported_.begin(), unsupported_.end());
        all.push_back(warning(say("it is imported without {}", allOf(features))));
    }
    return all;
}

} // namespace populace::vrml
