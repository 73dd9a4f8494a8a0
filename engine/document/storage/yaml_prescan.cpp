#include "storage/yaml_prescan.h"

#include "core/language.h"
#include "core/text.h"

#include <utility>

namespace populace {
namespace {

/// No-break spaces come from web pages, and ideographic spaces from Japanese keyboards.
bool startsWithOddSpace(std::string_view text) {
    return text.starts_with("\u00A0") || text.starts_with("\u3000");
}

class YamlPrescanner {
public:
    Result<YamlScan> scan(std::string_view text) {
        while (!text.empty() && !fault_) {
            const std::size_t end = std::min(text.find('\n'), text.size());
            ++line_;
            scanLine(text.substr(0, end));
            lineStart_ += end + 1;
            text.remove_prefix(std::min(end + 1, text.size()));
        }
        if (!fault_ && quote_ != 0) {
            fault_ = openQuote();
        }
        if (!fault_ && !brackets_.empty()) {
            fault_ = error(say("this bracket is never closed; add its ] or }"), brackets_.back());
        }
        if (fault_) {
            return *fault_;
        }
        return YamlScan{comments_.finish(), std::move(escapedTexts_)};
    }

private:
    SourceLocation markAt(std::size_t offset) const {
        return {line_, static_cast<int>(offset) + 1};
    }

    Diagnostic openQuote() const {
        return error(say("this quote is never closed; end the text with {}", quote_), quoteMark_);
    }

    void scanLine(std::string_view line) {
        const std::size_t start = line.find_first_not_of(" \t");
        if (start == std::string_view::npos) {
            afterBlank_ = quote_ == 0 && brackets_.empty();
            return;
        }
        const bool afterBlank = std::exchange(afterBlank_, false);
        if (continuesBlock(line)) {
            return;
        }
        if (afterBlank) {
            comments_.blankLine();
        }
        if (quote_ == 0 && line[start] == '#') {
            count();
            comments_.commentLine(start, trimmed(line));
            return;
        }
        beginLine(line, start);
        for (std::size_t i = start; i < line.size() && !fault_; ++i) {
            if (quote_ != 0) {
                i = skipQuoted(line, i);
            } else if (line[i] == '#' && (line[i - 1] == ' ' || line[i - 1] == '\t')) {
                comments_.commentBeside(line_, trimmed(line.substr(i)));
                return;
            } else {
                i = skipUnquoted(line, i);
            }
        }
    }

    /// A block of text is indented as its first line is, and further than what holds it.
    bool continuesBlock(std::string_view line) {
        const auto indent = static_cast<int>(line.find_first_not_of(' '));
        if (block_ && !block_->indent && indent > block_->holder) {
            block_->indent = indent;
        }
        if (block_ && (!block_->indent || indent < *block_->indent)) {
            block_.reset();
        }
        return block_.has_value();
    }

    void beginLine(std::string_view line, std::size_t start) {
        if (quote_ != 0 && start <= indent_) {
            fault_ = openQuote(); // A text that goes on over lines is indented further.
        } else if (quote_ != 0 || !brackets_.empty()) {
            comments_.continuationLine(line_);
        } else if (line.find('\t') < start) {
            fault_ =
                error(say("a tab is used as indent; YAML needs spaces"), markAt(line.find('\t')));
        } else if (line.starts_with("```")) {
            fault_ =
                error(say("this fence is Markdown, not YAML; remove both lines of ```"), markAt(0));
        } else if (!atValue_ && holder_ >= 0 && std::cmp_greater(start, holder_)) {
            comments_.continuationLine(line_); // More of a text without quotes.
            hasKey_ = true;
        } else {
            atValue_ = true;
            hasKey_ = false;
            keyColumn_ = start;
            while (line.substr(keyColumn_).starts_with("- ")) {
                keyColumn_ = std::min(line.find_first_not_of(' ', keyColumn_ + 1), line.size());
            }
            comments_.blockLine(line_, start, keyColumn_);
        }
        indent_ = quote_ == 0 ? start : indent_;
    }

    void count() {
        if (++values_ > maxYamlValues) {
            fault_ = error(say("the file holds more than the limit of {} values; "
                               "describe a crowd as a population",
                               maxYamlValues),
                           markAt(0));
        }
    }

    /// Each of these handles the character at `i`, and returns the index of the last one that it
    /// consumed.
    std::size_t skipQuoted(std::string_view line, std::size_t i) {
        if (quote_ == '"' ? line[i] == '\\' : line.substr(i).starts_with("''")) {
            hasEscape_ = quote_ == '"';
            return i + 1;
        }
        if (line[i] == quote_) {
            if (std::exchange(hasEscape_, false)) {
                escapedTexts_.emplace_back(quoteStart_, lineStart_ + i + 1 - quoteStart_);
            }
            quote_ = 0;
            atValue_ = true;
        }
        return i;
    }

    std::size_t skipUnquoted(std::string_view line, std::size_t i) {
        const char letter = line[i];
        const bool inFlow = !brackets_.empty();
        const bool beforeBlank = i + 1 == line.size() || line[i + 1] == ' ' || line[i + 1] == '\t';
        if (!hasKey_ && !inFlow && startsWithOddSpace(line.substr(i)) &&
            (atValue_ || line[i - 1] == ':' || line[i - 1] == '-')) {
            fault_ =
                error(say("this is a no-break or wide space; YAML needs a plain one"), markAt(i));
        } else if ((letter == ':' && (beforeBlank || (inFlow && atValue_))) ||
                   (letter == ',' && inFlow)) {
            atValue_ = true;
            hasKey_ = true;
            holder_ = static_cast<int>(keyColumn_);
            count();
        } else if (letter == '-' && beforeBlank && atValue_) {
            holder_ = static_cast<int>(i);
            count();
        } else if ((letter == '[' || letter == '{') && (atValue_ || inFlow)) {
            brackets_.push_back(markAt(i));
            atValue_ = true;
            count();
            if (brackets_.size() > maxYamlNesting) {
                fault_ =
                    error(say("brackets are nested deeper than the limit of {}", maxYamlNesting),
                          markAt(i));
            }
        } else if ((letter == ']' || letter == '}') && inFlow) {
            brackets_.pop_back();
        } else if (atValue_ && (letter == '"' || letter == '\'')) {
            quote_ = letter;
            quoteMark_ = markAt(i);
            quoteStart_ = lineStart_ + i;
        } else if (atValue_ && (letter == '&' || letter == '!')) {
            return std::min(line.find_first_of(" ,]}", i), line.size()) - 1;
        } else if (atValue_ && !inFlow && (letter == '|' || letter == '>')) {
            openBlock(line.substr(i + 1, 2));
        } else if (letter != ' ' && letter != '\t') {
            atValue_ = false;
        }
        return i;
    }

    /// A digit in a block scalar's header gives its indent.
    void openBlock(std::string_view marks) {
        block_ = Block{holder_};
        if (const std::size_t at = marks.find_first_of("123456789"); at != std::string_view::npos) {
            block_->indent = holder_ + (marks[at] - '0');
        }
    }

    struct Block {
        int holder = 0;
        std::optional<int> indent;
    };

    CommentPlacer comments_;
    std::optional<Diagnostic> fault_;
    int line_ = 0;
    std::size_t lineStart_ = 0;
    std::size_t values_ = 0;
    std::size_t indent_ = 0;
    std::size_t keyColumn_ = 0;
    int holder_ = -1; ///< The column of the last key or dash.
    bool afterBlank_ = false;
    bool hasKey_ = false; ///< The line is past its first key, so the rest may be any text.
    bool atValue_ = true; ///< A quote or bracket here would open something.
    char quote_ = 0;
    SourceLocation quoteMark_;
    std::size_t quoteStart_ = 0;
    bool hasEscape_ = false;
    std::vector<std::pair<std::size_t, std::size_t>> escapedTexts_;
    std::vector<SourceLocation> brackets_;
    std::optional<Block> block_;
};

} // namespace

Result<YamlScan> prescanYaml(std::string_view text) {
    return YamlPrescanner().scan(text);
}

} // namespace populace
