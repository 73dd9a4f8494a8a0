#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace populace {

/// The language of a text property, which decides which of its words are ids.
enum class Syntax { Plain, Formula, Fields };

/// Returns the new id for `name`, or nothing if it was not renamed.
using RenameLookup = std::function<std::optional<std::string>(const std::string& name)>;

/// Updates the ids in texts of one syntax when entities are renamed.
struct IdRenamer {
    Syntax syntax = Syntax::Plain;
    std::vector<std::string> refersTo; ///< The collections whose ids they may hold.
    bool anyCase = false;              ///< Ignore letter case if no id matches exactly.
    /// Returns the text with the new ids. Its layout, comments and errors are preserved.
    std::string (*renamed)(std::string_view text, const RenameLookup&) = nullptr;
};

} // namespace populace
