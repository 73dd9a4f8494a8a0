#include "expr/scanner.h"

#include "core/text.h"

#include <algorithm>

namespace populace::expr {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool beginsWord(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_';
}

bool isInWord(char letter) {
    return beginsWord(letter) || isDigit(letter);
}

bool beginsWithQuote(std::string_view text) {
    return text.starts_with('"') || text.starts_with('\'');
}

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

std::size_t endOfRun(std::string_view text, std::size_t from, bool (*belongs)(char)) {
    while (from < text.size() && belongs(text[from])) {
        ++from;
    }
    return from;
}

} // namespace

bool isWord(std::string_view text) {
    return !text.empty() && beginsWord(text.front()) && std::ranges::all_of(text, isInWord);
}

std::string_view unquoted(std::string_view name) {
    return beginsWithQuote(name) ? name.substr(1, name.size() - 2) : name;
}

Scanner::Scanner(std::string_view text, SourceLocation start) : rest_(text), mark_(start) {
    take(0);
}

bool Scanner::atWord() const {
    return !rest_.empty() && beginsWord(rest_.front());
}

std::string_view Scanner::peek() const {
    return rest_.substr(0, endOfRun(rest_, 1, atWord() ? isInWord : continuesCharacter));
}

void Scanner::advance(std::size_t bytes) {
    for (const char byte : rest_.substr(0, bytes)) {
        if (byte == '\n') {
            mark_ = {mark_.line + 1, 1};
        } else if (!continuesCharacter(byte)) {
            ++mark_.column;
        }
    }
    rest_.remove_prefix(std::min(bytes, rest_.size()));
}

std::string_view Scanner::take(std::size_t bytes) {
    const std::string_view taken = rest_.substr(0, bytes);
    advance(bytes);
    advance(rest_.find_first_not_of(" \t\r\n"));
    while (rest_.starts_with("//")) {
        advance(rest_.find('\n'));
        advance(rest_.find_first_not_of(" \t\r\n"));
    }
    return taken;
}

bool Scanner::accept(std::string_view token) {
    const bool found = atWord() ? peek() == token : rest_.starts_with(token);
    if (found) {
        take(token.size());
    }
    return found;
}

std::optional<std::string_view> Scanner::takeName() {
    if (!beginsWithQuote(rest_)) {
        return trimmed(take(rest_.find_first_of(",()\n")));
    }
    const std::size_t end = rest_.find(rest_.front(), 1);
    return end == std::string_view::npos ? std::nullopt : std::optional(take(end + 1));
}

std::size_t Scanner::numberLength() const {
    const auto is = [&](std::size_t at, std::string_view letters) {
        return at < rest_.size() && letters.find(rest_[at]) != std::string_view::npos;
    };
    std::size_t end = endOfRun(rest_, 0, isDigit);
    if (is(end, ".") && endOfRun(rest_, end + 1, isDigit) > end + 1) {
        end = endOfRun(rest_, end + 1, isDigit);
    }
    if (end > 0 && is(end, "eE")) {
        const std::size_t digits = end + (is(end + 1, "+-") ? 2 : 1);
        const std::size_t last = endOfRun(rest_, digits, isDigit);
        end = last > digits ? last : end;
    }
    return end;
}

} // namespace populace::expr
