#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <optional>
#include <string_view>
#include <vector>

namespace populace {

/// Finds the items of an array by their `id`, whatever order they are in. It holds only indices, so
/// each call is given the array.
class IdIndex {
public:
    IdIndex() = default;

    /// Indexes the items from `first` up to, but not including, `end`.
    IdIndex(const auto& items, std::size_t first, std::size_t end) : sorted_(end - first) {
        std::iota(sorted_.begin(), sorted_.end(), static_cast<std::uint32_t>(first));
        if (!std::ranges::is_sorted(sorted_, {}, idsIn(items))) {
            std::ranges::sort(sorted_, {}, idsIn(items));
        }
    }

    void add(const auto& items, std::uint32_t index) {
        const std::string_view id = items[index].id;
        sorted_.insert(std::ranges::upper_bound(sorted_, id, {}, idsIn(items)), index);
    }

    std::optional<std::uint32_t> find(const auto& items, std::string_view id) const {
        const auto found = std::ranges::lower_bound(sorted_, id, {}, idsIn(items));
        return found != sorted_.end() && items[*found].id == id ? std::optional(*found)
                                                                : std::nullopt;
    }

private:
    static auto idsIn(const auto& items) {
        return [&items](std::uint32_t index) { return std::string_view(items[index].id); };
    }

    std::vector<std::uint32_t> sorted_;
};

} // namespace populace
