#include "storage/yaml_survey.h"

#include "core/text.h"

#include <fmt/core.h>

namespace populace {
namespace {

class Surveyor {
public:
    Result<std::vector<Comment>> survey(std::string_view text) {
        while (!text.empty() && !fault_) {
            const std::size_t end = std::min(text.find('\n'), text.size());
            ++line_;
            surveyLine(text.substr(0, end));
            text.remove_prefix(std::min(end + 1, text.size()));
        }
        if (!fault_ && quote_ != 0) {
            fault_ = openQuote();
        }
        if (!fault_ && !brackets_.empty()) {
            fault_ = error("this bracket is never closed; add its ] or }", brackets_.back());
        }
        if (fault_) {
            return *fault_;
        }
        return std::move(comments_);
    }

private:
    Mark markAt(std::size_t offset) const { return {line_, static_cast<int>(offset) + 1}; }

    Diagnostic openQuote() const {
        return error(fmt::format("this quote is never closed; end the text with {}", quote_),
                     quoteMark_);
    }

    void surveyLine(std::string_view line) {
        const std::size_t start = line.find_first_not_of(" \t");
        if (start == std::string_view::npos || (blockIndent_ && start > *blockIndent_)) {
            return;
        }
        blockIndent_.reset();
        if (quote_ != 0 && start <= indent_) {
            fault_ = openQuote(); // A text that goes on over lines is indented further.
            return;
        }
        if (quote_ == 0) {
            indent_ = start;
        }
        if (quote_ == 0 && brackets_.empty()) {
            atValue_ = true;
            if (line.find('\t') < start && line[start] != '#') {
                fault_ =
                    error("a tab is used as indent; YAML needs spaces", markAt(line.find('\t')));
            }
        }
        for (std::size_t i = start; i < line.size() && !fault_; ++i) {
            if (quote_ != 0) {
                i = skipQuoted(line, i);
            } else if (line[i] == '#' &&
                       (i == start || line[i - 1] == ' ' || line[i - 1] == '\t')) {
                comments_.push_back({line_, std::string(trimmed(line.substr(i)))});
                return;
            } else {
                i = skipUnquoted(line, i);
            }
        }
    }

    /// Each of these deals with the letter at `i`, and returns the last one that it took.
    std::size_t skipQuoted(std::string_view line, std::size_t i) {
        if (quote_ == '"' ? line[i] == '\\' : line.substr(i).starts_with("''")) {
            return i + 1;
        }
        if (line[i] == quote_) {
            quote_ = 0;
            atValue_ = true;
        }
        return i;
    }

    std::size_t skipUnquoted(std::string_view line, std::size_t i) {
        const char letter = line[i];
        const bool inFlow = !brackets_.empty();
        const bool beforeBlank = i + 1 == line.size() || line[i + 1] == ' ' || line[i + 1] == '\t';
        if ((letter == ':' && (beforeBlank || (inFlow && atValue_))) || (letter == ',' && inFlow)) {
            atValue_ = true;
        } else if ((letter == '[' || letter == '{') && (atValue_ || inFlow)) {
            brackets_.push_back(markAt(i));
            atValue_ = true;
            if (brackets_.size() > deepestNesting) {
                fault_ = error(
                    fmt::format("brackets are nested deeper than the limit of {}", deepestNesting),
                    markAt(i));
            }
        } else if ((letter == ']' || letter == '}') && inFlow) {
            brackets_.pop_back();
        } else if (atValue_ && (letter == '"' || letter == '\'')) {
            quote_ = letter;
            quoteMark_ = markAt(i);
        } else if (atValue_ && (letter == '&' || letter == '!')) {
            return std::min(line.find_first_of(" ,]}", i), line.size()) - 1;
        } else if (atValue_ && !inFlow && (letter == '|' || letter == '>')) {
            blockIndent_ = line.find_first_not_of("- ");
        } else if (letter != ' ' && letter != '\t' && !(letter == '-' && beforeBlank)) {
            atValue_ = false;
        }
        return i;
    }

    std::vector<Comment> comments_;
    std::optional<Diagnostic> fault_;
    int line_ = 0;
    std::size_t indent_ = 0;
    bool atValue_ = true; ///< A quote or bracket here would open something.
    char quote_ = 0;
    Mark quoteMark_;
    std::vector<Mark> brackets_;
    std::optional<std::size_t> blockIndent_; ///< Lines indented further are a block of text.
};

} // namespace

Result<std::vector<Comment>> surveyYaml(std::string_view text) {
    return Surveyor().survey(text);
}

} // namespace populace
