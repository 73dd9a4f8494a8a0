#include "formats/vrml/language/lexer.h"

#include "core/language.h"
#include "core/text.h"
#include "formats/vrml/report.h"

#include <charconv>

namespace populace::vrml {
namespace {

bool isBlank(char letter) {
    return static_cast<unsigned char>(letter) <= ' ' || letter == ',';
}

bool isBracket(char letter) {
    return letter == '{' || letter == '}' || letter == '[' || letter == ']';
}

/// Any other backslash stays, since Scripts and paths are often written with single ones.
std::string unescaped(std::string_view written) {
    std::string text;
    for (std::size_t i = 0; i < written.size(); ++i) {
        const std::string_view pair = written.substr(i, 2);
        i += pair == "\\\"" || pair == "\\\\" ? 1 : 0;
        text += written[i];
    }
    return text;
}

std::optional<double> parseHexadecimal(std::string_view text) {
    std::uint32_t number = 0;
    const char* end = text.data() + text.size();
    if ((!text.starts_with("0x") && !text.starts_with("0X")) ||
        std::from_chars(text.data() + 2, end, number, 16).ptr != end) {
        return std::nullopt;
    }
    return number;
}

} // namespace

bool Token::isNumber() const {
    return kind == Kind::Word &&
           std::string_view("+-.0123456789").find(text[0]) != std::string_view::npos;
}

Lexer::Lexer(std::string_view text) : text_(text) {
    take();
}

void Lexer::advance() {
    if (text_[at_++] == '\n') {
        ++line_;
        lineStart_ = at_;
    }
}

void Lexer::skipBlanks() {
    for (bool comment = false; at_ < text_.size(); advance()) {
        comment = text_[at_] == '#' || (comment && text_[at_] != '\n');
        if (!comment && !isBlank(text_[at_])) {
            return;
        }
    }
}

Token Lexer::take() {
    const Token taken = next_;
    skipBlanks();
    const std::size_t start = at_;
    const SourceLocation mark{line_, static_cast<int>(at_ - lineStart_) + 1};
    if (at_ == text_.size()) {
        next_ = {Token::Kind::End, {}, mark};
    } else if (isBracket(text_[at_])) {
        next_ = {Token::Kind::Bracket, text_.substr(at_++, 1), mark};
    } else if (text_[at_] == '"') {
        advance();
        for (bool escaped = false; at_ < text_.size() && (escaped || text_[at_] != '"');
             advance()) {
            escaped = !escaped && text_[at_] == '\\';
        }
        if (at_ == text_.size()) {
            throwImportError(say("this string never ends; close it with '\"'"), mark);
        }
        next_ = {Token::Kind::String, text_.substr(start + 1, at_++ - start - 1), mark};
    } else {
        while (at_ < text_.size() && !isBlank(text_[at_]) && !isBracket(text_[at_]) &&
               text_[at_] != '"' && text_[at_] != '#') {
            ++at_;
        }
        next_ = {Token::Kind::Word, text_.substr(start, at_ - start), mark};
    }
    return taken;
}

bool Lexer::skip(std::string_view letters) {
    return next_.is(letters) && take().is(letters);
}

void Lexer::expect(std::string_view letters) {
    if (!skip(letters)) {
        unexpected(inQuotes(letters));
    }
}

Token Lexer::word(std::string_view wanted) {
    if (next_.kind != Token::Kind::Word) {
        unexpected(wanted);
    }
    return take();
}

bool Lexer::closes(const Token& opening) {
    const std::string_view closing = opening.is("{") ? "}" : "]";
    if (next_.kind == Token::Kind::End) {
        throwImportError(say("this '{}' is never closed; add its '{}'", opening.text, closing),
                         opening.mark);
    }
    return skip(closing);
}

void Lexer::unexpected(std::string_view wanted) const {
    throwImportError(
        say("expected {}, but found {}", translated(wanted),
            next_.kind == Token::Kind::End ? say("the end of the file") : inQuotes(next_.text)),
        next_.mark);
}

double Lexer::number(BaseType sort) {
    if (sort == BaseType::Bool &&
        (equalsIgnoringCase(next_.text, "TRUE") || equalsIgnoringCase(next_.text, "FALSE"))) {
        return equalsIgnoringCase(take().text, "TRUE") ? 1 : 0;
    }
    std::optional<double> parsed = parseNumber(next_.text);
    if (!parsed) {
        parsed = parseHexadecimal(next_.text);
    }
    if (!parsed || next_.kind != Token::Kind::Word) {
        unexpected(sort == BaseType::Bool ? marked("TRUE or FALSE") : marked("a number"));
    }
    take();
    return sanitised(*parsed, sort);
}

void Lexer::readItem(Value& value) {
    const BaseType sort = value.type.baseType;
    if (sort == BaseType::String) {
        if (next_.kind != Token::Kind::String) {
            unexpected(marked("a string in quotes"));
        }
        value.texts.push_back(unescaped(take().text));
        return;
    }
    for (std::size_t i = 0; i < value.type.width(); ++i) {
        value.numbers.push_back(number(sort));
    }
}

Value Lexer::value(FieldType type) {
    Value read{type};
    if (type.many && next_.is("[")) {
        for (const Token opening = take(); !closes(opening);) {
            readItem(read);
        }
        return read;
    }
    do {
        readItem(read);
    } while (type.baseType == BaseType::Image && next_.isNumber());
    return read;
}

} // namespace populace::vrml
