#include "line_tree.h"

#include "core/language.h"
#include "core/text.h"

#include <fmt/core.h>

namespace populace::forces {
namespace {

constexpr std::size_t maxNesting = 32;
constexpr std::size_t tabWidth = 4;

std::size_t indentOf(std::string_view line) {
    std::size_t indent = 0;
    for (const char letter : line.substr(0, line.find_first_not_of(" \t"))) {
        indent += letter == '\t' ? tabWidth - indent % tabWidth : 1;
    }
    return indent;
}

} // namespace

TextSpan TextSpan::take(std::size_t bytes) {
    expr::Scanner in(text, mark);
    const TextSpan taken{trimmed(in.take(bytes)), mark};
    text = in.rest();
    mark = in.mark();
    return taken;
}

TextSpan TextSpan::takeWord() {
    return take(expr::Scanner(text, mark).peek().size());
}

std::vector<TextSpan> TextSpan::items() const {
    std::vector<TextSpan> found;
    for (TextSpan rest = *this; !rest.text.empty(); rest.take(1)) {
        std::size_t end = 0;
        for (int open = 0; end < rest.text.size() && (open > 0 || rest.text[end] != ','); ++end) {
            open +=
                static_cast<int>(rest.text[end] == '(') - static_cast<int>(rest.text[end] == ')');
        }
        found.push_back(rest.take(end));
    }
    return found;
}

std::vector<TextSpan> TextSpan::takeNames() {
    std::vector<TextSpan> names;
    for (TextSpan rest = *this;; *this = rest) {
        const TextSpan name = rest.takeWord();
        if (!expr::isWord(name.text) || !rest.text.starts_with('=') ||
            rest.text.starts_with("==")) {
            return names;
        }
        names.push_back(name);
        rest.take(1);
    }
}

std::vector<Line> parseLineTree(std::string_view text, Diagnostics& faults) {
    std::vector<Line> top;
    std::vector<std::pair<std::size_t, Line*>> open;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view whole = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(whole.size() + 1, text.size()));
        TextSpan phrase{whole.substr(0, whole.find("//")), {number, 1}};
        const expr::Scanner start(phrase.text, phrase.mark);
        phrase = {trimmed(start.rest()), start.mark()};
        phrase.text = trimmed(phrase.text.substr(0, phrase.text.find_last_not_of(',') + 1));
        if (phrase.text.empty()) {
            continue;
        }
        const std::size_t indent = indentOf(whole);
        while (!open.empty() && open.back().first >= indent) {
            open.pop_back();
        }
        if (open.size() == maxNesting) {
            faults.push_back(error(say("lines nest at most {} deep", maxNesting), phrase.mark));
            break;
        }
        std::vector<Line>& siblings = open.empty() ? top : open.back().second->children;
        open.emplace_back(indent, &siblings.emplace_back(Line{phrase}));
    }
    return top;
}

void fail(std::string message, SourceLocation at) {
    throw error(std::move(message), at);
}

std::string suggestionFor(std::string_view word, const std::vector<std::string>& choices,
                          const char* listing) {
    if (const auto meant = closestMatch(word, choices)) {
        return didYouMean(meant);
    }
    return listing == nullptr ? "" : "; " + say(fmt::runtime(listing), allOf(choices));
}

void requireNoChildren(const Line& line) {
    if (!line.children.empty()) {
        fail(say("nothing belongs under {}; indent this line less", inQuotes(line.text)),
             line.children.front().mark);
    }
}

} // namespace populace::forces
