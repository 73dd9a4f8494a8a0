#pragma once

#include "core/result.h"
#include "storage/comments.h"

namespace populace {

constexpr std::size_t maxYamlNesting = 64;
/// The limit on keys, items and comments. It bounds the memory that parsing can take.
constexpr std::size_t maxYamlValues = 20'000'000;

struct YamlScan {
    std::vector<Comment> comments;
    /// The start and size of each text in double quotes that has an escape, with its quotes.
    std::vector<std::pair<std::size_t, std::size_t>> escapedTexts;
};

/// Scans YAML text for what yaml-cpp would drop or misread. It rejects an unclosed quote or
/// bracket, a tab as indent, and excessive size or nesting.
Result<YamlScan> prescanYaml(std::string_view text);

} // namespace populace
