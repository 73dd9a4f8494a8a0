#include "tokenizer.h"

#include "core/language.h"
#include "core/text.h"

#include <algorithm>

namespace populace::bvh {
namespace {

bool isBlank(char letter) {
    return letter == ' ' || letter == '\t';
}

bool isBrace(char letter) {
    return letter == '{' || letter == '}';
}

bool endsWord(char letter) {
    return static_cast<unsigned char>(letter) <= ' ' || isBrace(letter);
}

} // namespace

bool Word::is(std::string_view keyword) const {
    return equalsIgnoringCase(text, keyword);
}

std::string Word::describe() const {
    return text.empty() ? say("the end of the file") : inQuotes(text);
}

Word Tokenizer::next() {
    seekWord();
    return nextOnLine();
}

Word Tokenizer::nextOnLine() {
    skipBlanksAndComment();
    const std::string_view rest = text_.substr(at_);
    auto size = static_cast<std::size_t>(std::ranges::find_if(rest, endsWord) - rest.begin());
    if (!rest.empty() && isBrace(rest.front())) {
        size = 1;
    }
    const SourceLocation mark{line_, static_cast<int>(at_ - lineStart_) + 1};
    at_ += size;
    return {rest.substr(0, size), mark};
}

bool Tokenizer::skip(std::string_view letters) {
    Tokenizer ahead = *this;
    if (!ahead.seekWord() ||
        !equalsIgnoringCase(text_.substr(ahead.at_, letters.size()), letters)) {
        return false;
    }
    ahead.at_ += letters.size();
    *this = ahead;
    return true;
}

std::string_view Tokenizer::name() {
    const std::size_t start = at_;
    // 3ds Max makes names such as "Bone #12", so here a comment's # must stand alone.
    const auto endsName = [](std::string_view rest) {
        return rest.empty() || rest.front() == '\n' || isBrace(rest.front()) ||
               (isBlank(rest.front()) && (rest.substr(1, 2) == "# " || rest.substr(1, 2) == "//"));
    };
    while (!endsName(text_.substr(at_))) {
        ++at_;
    }
    const std::string_view written = trimmed(text_.substr(start, at_ - start));
    const bool quoted = written.size() > 1 && written.starts_with('"') && written.ends_with('"');
    return quoted ? written.substr(1, written.size() - 2) : written;
}

bool Tokenizer::seekWord() {
    for (skipBlanksAndComment(); at_ < text_.size() && text_[at_] == '\n'; skipBlanksAndComment()) {
        lineStart_ = ++at_;
        ++line_;
    }
    return at_ < text_.size();
}

std::size_t Tokenizer::countLine() {
    const std::string_view line = text_.substr(at_, lineEnd() - at_);
    std::size_t count = 0;
    if (std::ranges::any_of(std::string_view("#/{}"),
                            [&](char letter) { return line.find(letter) != line.npos; })) {
        while (nextOnLine()) {
            ++count;
        }
        return count;
    }
    // The fast path, which nearly every row takes: no branch depends on the length of a word.
    bool inWord = false;
    for (const char letter : line) {
        const bool visible = static_cast<unsigned char>(letter) > ' ';
        count += static_cast<std::size_t>(visible > inWord);
        inWord = visible;
    }
    at_ += line.size();
    return count;
}

void Tokenizer::skipBlanksAndComment() {
    while (at_ < text_.size() && isBlank(text_[at_])) {
        ++at_;
    }
    if (const auto rest = text_.substr(at_); rest.starts_with('#') || rest.starts_with("//")) {
        at_ = lineEnd();
    }
}

std::size_t Tokenizer::lineEnd() const {
    return std::min(text_.find('\n', at_), text_.size());
}

} // namespace populace::bvh
