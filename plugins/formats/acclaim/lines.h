#pragma once

#include "core/result.h"

#include <span>
#include <string_view>

namespace populace::acclaim {

/// Every length and angle that is read stays below this.
constexpr float largestValue = 1e9F;

struct Word {
    std::string_view text;
    SourceLocation mark;

    /// Compares, ignoring case.
    bool is(std::string_view keyword) const;
    /// Such as `:units`.
    bool isHeading() const { return text.starts_with(':'); }
    /// Nothing for other text, or past `largestValue`.
    std::optional<float> number() const;
};

using Line = std::span<const Word>;

/// Splits a text, which it does not own, into lines of words. A word that starts with `#` starts a
/// comment, and commas and brackets count as spaces.
class LineTokenizer {
public:
    explicit LineTokenizer(std::string_view text) : rest_(text) {}

    /// The next line that has words, or an empty one at the end. It lasts until the next call.
    Line next();
    bool atEnd() const { return LineTokenizer(*this).next().empty(); }

private:
    void split(std::string_view line);

    std::string_view rest_;
    int line_ = 0;
    std::vector<Word> words_;
};

} // namespace populace::acclaim
