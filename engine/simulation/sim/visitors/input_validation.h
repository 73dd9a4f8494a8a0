#pragma once

#include "world/genes.h"

#include <string>
#include <string_view>

// Validation of untrusted input from visitors.

namespace populace {

/// Whether each gene is from 0 to 1.
bool genesAreValid(const Genes& genes);

/// Whether untrusted text is safe to show and to log: UTF-8 and not blank, with no control
/// character and no bidirectional override.
bool isPlainLine(std::string_view text, std::size_t maxBytes);

/// As much of UTF-8 text as fits, in whole characters.
std::string truncateUtf8(std::string_view text, std::size_t maxBytes);

} // namespace populace
