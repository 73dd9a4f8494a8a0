#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace populace {

/// One word of an expectation.
struct SentenceWord {
    std::string text; ///< Without its quotes.
    bool quoted = false;
    std::size_t start = 0; ///< In the sentence.
    std::size_t size = 0;  ///< There, with its quotes.
};

/// Brackets and commas are words of their own, and so is a unit straight after its number. A text
/// in double quotes is one word, in which a quote is written twice.
std::vector<SentenceWord> splitSentence(std::string_view sentence);

} // namespace populace
