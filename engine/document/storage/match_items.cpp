#include "storage/match_items.h"

#include <map>

namespace populace {

std::vector<std::optional<std::size_t>> matchItems(std::span<const std::string> before,
                                                   std::span<const std::string> after) {
    std::multimap<std::string_view, std::size_t> unmatched;
    for (std::size_t was = 0; was < before.size(); ++was) {
        unmatched.emplace(before[was], was);
    }
    std::vector<std::optional<std::size_t>> matches(after.size());
    std::vector<bool> taken(before.size());
    for (std::size_t i = 0; i < after.size(); ++i) {
        if (const auto [same, end] = unmatched.equal_range(after[i]); same != end) {
            matches[i] = same->second;
            taken[same->second] = true;
            unmatched.erase(same);
        }
    }
    for (std::size_t expected = 0; std::optional<std::size_t> & match : matches) {
        if (!match && expected < taken.size() && !taken[expected]) {
            match = expected;
            taken[expected] = true;
        }
        expected = match ? *match + 1 : expected;
    }
    return matches;
}

} // namespace populace
