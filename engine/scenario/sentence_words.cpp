#include "scenario/sentence_words.h"

#include "core/text.h"

#include <algorithm>
#include <optional>

namespace populace {
namespace {

constexpr std::string_view wordEnds = "(), \t\n\v\f\r";
constexpr std::string_view punctuation = wordEnds.substr(0, 3);
constexpr std::string_view blanks = wordEnds.substr(3);

std::optional<SentenceWord> quotedWordAt(std::string_view sentence, std::size_t start) {
    std::string text;
    for (std::size_t i = start + 1; sentence[start] == '"' && i < sentence.size(); ++i) {
        if (sentence.substr(i).starts_with(R"("")")) {
            ++i; // A doubled quote stands for one.
        } else if (sentence[i] == '"') {
            return SentenceWord{std::move(text), true, start, i + 1 - start};
        }
        text += sentence[i];
    }
    return std::nullopt;
}

SentenceWord plainWordAt(std::string_view sentence, std::size_t start) {
    std::string_view word = sentence.substr(start);
    word = word.substr(0, punctuation.find(word.front()) != std::string_view::npos
                              ? 1
                              : word.find_first_of(wordEnds));
    const std::size_t digits = std::min(word.find_first_not_of("+-.0123456789"), word.size());
    if (const std::string unit = lowerCase(word.substr(digits));
        digits > 0 && (unit == "m" || unit == "s" || unit == "m/s")) {
        word = word.substr(0, digits);
    }
    return {std::string(word), false, start, word.size()};
}

} // namespace

std::vector<SentenceWord> splitSentence(std::string_view sentence) {
    std::vector<SentenceWord> words;
    for (std::size_t at = sentence.find_first_not_of(blanks); at != std::string_view::npos;
         at = sentence.find_first_not_of(blanks, at + words.back().size)) {
        words.push_back(quotedWordAt(sentence, at).value_or(plainWordAt(sentence, at)));
    }
    return words;
}

} // namespace populace
