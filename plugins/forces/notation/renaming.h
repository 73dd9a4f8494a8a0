#pragma once

#include "schema/wording.h"

namespace populace::forces {

/// A text of forces with new ids in its headings, its places and its formulas.
std::string renamed(std::string_view text, const RenameLookup& newName);

} // namespace populace::forces
