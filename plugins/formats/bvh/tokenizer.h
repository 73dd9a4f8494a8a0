#pragma once

#include "core/diagnostic.h"
#include "number.h"

#include <string_view>

namespace populace::bvh {

struct Word {
    std::string_view text; ///< Empty at the end of a line or of the file.
    SourceLocation mark;

    explicit operator bool() const { return !text.empty(); }
    /// Compares, ignoring case.
    bool is(std::string_view keyword) const;
    /// The word as an error message shows it.
    std::string describe() const;
    std::optional<double> number() const { return readNumber(text); }
};

/// Splits a text, which it does not own, into words. A brace is a word by itself, and a word that
/// starts with `#` or `//` starts a comment.
class Tokenizer {
public:
    explicit Tokenizer(std::string_view text) : text_(text) {}

    Word next();
    Word nextOnLine();
    Word peek() const { return Tokenizer(*this).next(); }
    /// Steps over these letters if they come next, even as the start of a longer word.
    bool skip(std::string_view letters);
    /// The rest of the line, up to a brace or a comment.
    std::string_view name();
    /// Goes to the next word, and says whether there is one.
    bool seekWord();
    /// Goes to the end of the line, and returns how many words it passed.
    std::size_t countLine();

private:
    void skipBlanksAndComment();
    std::size_t lineEnd() const;

    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t lineStart_ = 0;
    int line_ = 1;
};

} // namespace populace::bvh
