#include "name_table.h"

#include "core/language.h"

namespace populace::minds {

void NameTable::add(const std::string& name, Tutor& tutor) {
    if (name.empty() || std::ranges::count(names_, name) > 0) {
        tutor.complain(Severity::Error, fmt::format("{} {}", noun_, names_.size() + 1),
                       name.empty() ? say("it needs a name")
                                    : say("another {} is called {}", noun_, inQuotes(name)));
    }
    names_.push_back(name);
}

std::optional<std::uint32_t> NameTable::find(const std::string& name, Tutor& tutor,
                                             const std::string& where) const {
    if (const auto found = std::ranges::find(names_, name); found != names_.end()) {
        return static_cast<std::uint32_t>(found - names_.begin());
    }
    const auto meant = closestMatch(name, names_);
    tutor.complain(Severity::Error, where,
                   say("there is no {} {}", noun_, inQuotes(name)) + didYouMean(meant));
    return std::nullopt;
}

} // namespace populace::minds
