#include "lines.h"

#include "core/text.h"

#include <algorithm>
#include <cmath>

namespace populace::acclaim {
namespace {

bool isGap(char letter) {
    return static_cast<unsigned char>(letter) <= ' ' || letter == ',' || letter == '(' ||
           letter == ')';
}

} // namespace

bool Word::is(std::string_view keyword) const {
    return equalsIgnoringCase(text, keyword);
}

std::optional<float> Word::number() const {
    const std::optional<double> value = parseNumber(text);
    return value && std::abs(*value) < largestValue ? std::optional(static_cast<float>(*value))
                                                    : std::nullopt;
}

Line LineTokenizer::next() {
    words_.clear();
    while (words_.empty() && !rest_.empty()) {
        const std::string_view line = rest_.substr(0, rest_.find('\n'));
        rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
        ++line_;
        split(line);
    }
    return words_;
}

void LineTokenizer::split(std::string_view line) {
    auto start = std::ranges::find_if_not(line, isGap);
    while (start != line.end() && *start != '#') {
        const auto end = std::find_if(start, line.end(), isGap);
        words_.push_back({{start, end}, {line_, static_cast<int>(start - line.begin()) + 1}});
        start = std::find_if_not(end, line.end(), isGap);
    }
}

} // namespace populace::acclaim
