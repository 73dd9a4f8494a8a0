#pragma once

#include "core/result.h"
#include "storage/comments.h"

namespace populace {

constexpr std::size_t maxYamlNesting = 64;
/// The limit on keys, items and comments. It bounds the memory that parsing can take.
constexpr std::size_t maxYamlValues = 20'000'000;

/// Scans YAML text for what yaml-cpp would drop or misreport. It returns the comments, and rejects
/// an unclosed quote or bracket, a tab as indent, and excessive size or nesting.
Result<std::vector<Comment>> prescanYaml(std::string_view text);

} // namespace populace
