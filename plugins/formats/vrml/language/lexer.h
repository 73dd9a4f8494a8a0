#pragma once

#include "core/diagnostic.h"
#include "formats/vrml/language/value.h"

namespace populace::vrml {

struct Token {
    enum class Kind : std::uint8_t { End, Word, String, Bracket };

    Kind kind = Kind::End;
    std::string_view text; ///< For a string, as written but without its quotes.
    SourceLocation mark;

    bool is(std::string_view letters) const { return kind != Kind::String && text == letters; }
    bool isNumber() const;
};

/// Splits VRML into tokens, and reads values from them. It throws an `ImportError` at a syntax
/// error, and must not outlive the text.
class Lexer {
public:
    explicit Lexer(std::string_view text);

    const Token& peek() const { return next_; }
    Token take();
    /// Takes the next token if it is this one.
    bool skip(std::string_view letters);
    void expect(std::string_view letters);
    /// `wanted` says what it is for, as in "a field's name".
    Token word(std::string_view wanted);
    /// Takes the bracket that closes `opening`, if it comes next. The text may not end first.
    bool closes(const Token& opening);
    [[noreturn]] void unexpected(std::string_view wanted) const;

    /// A value of any type but a node's.
    Value value(FieldType type);

private:
    void skipBlanks();
    void advance();
    double number(BaseType sort);
    void readItem(Value& value);

    std::string_view text_;
    std::size_t at_ = 0;
    int line_ = 1;
    std::size_t lineStart_ = 0;
    Token next_;
};

} // namespace populace::vrml
