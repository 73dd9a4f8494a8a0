#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace populace {

/// For each item of an edited list, the index that it had before, if it is not new. Items are given
/// as texts. A new item in the place of a missing one counts as that item with a changed value.
std::vector<std::optional<std::size_t>> matchItems(std::span<const std::string> before,
                                                   std::span<const std::string> after);

} // namespace populace
