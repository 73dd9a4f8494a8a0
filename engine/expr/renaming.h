#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace populace::expr {

struct Replacement {
    std::string_view part; ///< It lies inside the text that is to change.
    std::string newText;
};

/// One for each name in the brackets of these symbols that `newName` changes, with quotes where the
/// new one needs them. The formula may have mistakes.
std::vector<Replacement>
findRenames(std::string_view formula, std::span<const std::string_view> symbols,
            const std::function<std::optional<std::string>(const std::string&)>& newName);

/// Of two replacements that overlap, only the earlier is made.
std::string applyReplacements(std::string_view text, std::vector<Replacement> replacements);

} // namespace populace::expr
