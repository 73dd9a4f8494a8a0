#pragma once

#include "core/result.h"
#include "header.h"

namespace populace::bvh {

/// How the motion's values are split across its lines.
struct Layout {
    bool rowPerLine = true; ///< Otherwise line ends mean nothing.
    std::size_t rows = 0;   ///< Includes a last row that is cut short.
};

/// Counts the values without reading them. `columns` is the number in a whole row, and not 0.
Result<Layout> detectLayout(Tokenizer words, const Header& header, std::size_t columns);

} // namespace populace::bvh
