#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace populace::expr {

struct Replacement {
    std::string_view part; ///< A view into the text being changed.
    std::string newText;
};

/// Returns a replacement for each argument of these symbols that `newName` renames, quoted where
/// necessary. The formula may contain errors.
std::vector<Replacement>
findRenames(std::string_view formula, std::span<const std::string_view> symbols,
            const std::function<std::optional<std::string>(const std::string&)>& newName);

/// Of two replacements that overlap, only the earlier is made.
std::string applyReplacements(std::string_view text, std::vector<Replacement> replacements);

} // namespace populace::expr
