#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace populace {

/// What a text is written in, if some of its words may be ids.
enum class Syntax { Plain, Formula, Fields };

/// The new id of what a text calls `name`, if it has been given one.
using RenameLookup = std::function<std::optional<std::string>(const std::string& name)>;

/// How the texts of one syntax name things.
struct IdRenamer {
    Syntax syntax = Syntax::Plain;
    std::vector<std::string> refersTo; ///< The collections whose ids they may hold.
    bool anyCase = false; ///< An id that nothing has exactly may be in other letter cases.
    /// The same text with the new ids. Its layout, its comments and its mistakes stay.
    std::string (*renamed)(std::string_view text, const RenameLookup&) = nullptr;
};

} // namespace populace
