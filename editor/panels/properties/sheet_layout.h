#pragma once

#include "panels/properties/sheet_lines.h"

namespace populace {

/// Puts a sheet's lines in the order in which they matter. An inhabitant's begins with its motion,
/// senses and feelings, and keeps their finer settings back as details.
std::vector<SheetLine> arrangeLines(std::span<const SheetLine> lines, const EditTarget& editTarget);

} // namespace populace
