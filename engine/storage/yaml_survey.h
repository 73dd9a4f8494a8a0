#pragma once

#include "core/result.h"
#include "storage/comments.h"

namespace populace {

constexpr std::size_t maxYamlNesting = 64;
/// Keys, items and comments. It bounds the memory that parsing can take.
constexpr std::size_t maxYamlValues = 20'000'000;

/// Looks over YAML text for what yaml-cpp would drop or misreport. It returns the comments, and
/// refuses a quote or bracket that is never closed, a tab as indent, and absurd size or nesting.
Result<std::vector<Comment>> prescanYaml(std::string_view text);

} // namespace populace
