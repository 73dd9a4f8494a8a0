#include "formats/vrml/report.h"

#include "core/language.h"
#include "core/text.h"

#include <algorithm>

namespace populace::vrml {
namespace {

constexpr std::size_t mostLines = 50;

} // namespace

void refuse(std::string message, Mark mark) {
    throw Refusal{error(std::move(message), mark)};
}

void Report::warn(std::string message, Mark mark) {
    if (std::ranges::count(warnings_, message, &Diagnostic::message) > 0) {
        return;
    }
    overflowed_ = warnings_.size() == mostLines;
    if (!overflowed_) {
        warnings_.push_back(warning(std::move(message), mark));
    }
}

void Report::lacks(std::string feature) {
    if (lacking_.size() < mostLines) {
        lacking_.insert(std::move(feature));
    }
}

Diagnostics Report::warnings() const {
    Diagnostics all = warnings_;
    if (overflowed_) {
        all.push_back(warning(say("there are more faults than these; mend these to see the rest")));
    }
    if (!lacking_.empty()) {
        const std::vector<std::string> features(lacking_.begin(), lacking_.end());
        all.push_back(warning(say("it comes in without {}", allOf(features))));
    }
    return all;
}

} // namespace populace::vrml
