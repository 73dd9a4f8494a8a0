#pragma once

#include "schema/syntax.h"

namespace populace::forces {

/// A force text with ids renamed in its headings, places and formulas.
std::string renamed(std::string_view text, const RenameLookup& newName);

} // namespace populace::forces
