#pragma once

#include "core/diagnostic.h"
#include "core/language.h"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>

namespace populace {

/// Collects one warning for each kind of problem that an importer fixes, at its first occurrence.
class ImportWarnings {
public:
    /// Problems are of one kind when they have the same format string. A format that is `marked` is
    /// translated.
    template <class... Details>
    void note(SourceLocation mark, fmt::format_string<Details...> wording, Details&&... details) {
        const fmt::string_view letters = wording;
        const std::string_view key(letters.data(), letters.size());
        if (const auto known = std::ranges::find(kinds_, key, &Kind::wording);
            known != kinds_.end()) {
            ++known->repeats;
            return;
        }
        kinds_.push_back({key, warning(say(wording, std::forward<Details>(details)...), mark)});
    }

    Diagnostics warnings() const {
        Diagnostics all;
        for (const Kind& kind : kinds_) {
            all.push_back(kind.first);
            if (kind.repeats > 0) {
                all.back().message =
                    say("{} (and {} more like it)", kind.first.message, kind.repeats);
            }
        }
        return all;
    }

private:
    struct Kind {
        std::string_view wording;
        Diagnostic first;
        std::size_t repeats = 0;
    };

    std::vector<Kind> kinds_;
};

} // namespace populace
