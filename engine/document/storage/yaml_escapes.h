#pragma once

#include <span>

namespace populace {

/// Rewrites the escapes that yaml-cpp gets wrong in one text in double quotes. It refuses JSON's
/// surrogate pairs, and turns `\_` and `\N` into bytes that are not UTF-8. The text keeps its size,
/// with spaces after the closing quote, so that nothing after it moves.
void rewriteEscapes(std::span<char> quoted);

} // namespace populace
