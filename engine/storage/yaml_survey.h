#pragma once

#include "core/result.h"

#include <string_view>

namespace populace {

constexpr std::size_t deepestNesting = 64;

struct Comment {
    int line = 0;

    std::string text;
};

/// Looks over YAML text for what yaml-cpp would drop or misreport. It returns the comments, and
/// refuses a quote or bracket that is never closed, a tab as indent, and absurd nesting.
Result<std::vector<Comment>> surveyYaml(std::string_view text);

} // namespace populace
