#pragma once

#include "replay/take.h"

namespace populace {

/// The bytes of a `.take` file, whose layout is in docs/formats.md. It holds its assets.
std::string encodeTake(const Take& take, const Catalogue& catalogue);

/// A truncated file gives its complete ticks, with a warning.
Result<Take> decodeTake(std::string_view bytes, const Catalogue& catalogue);

Result<Take> loadTake(const std::filesystem::path& file, const Catalogue& catalogue);

} // namespace populace
