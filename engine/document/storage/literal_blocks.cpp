#include "storage/literal_blocks.h"

#include "core/text.h"

#include <algorithm>

namespace populace {
namespace {

std::vector<std::string> linesOf(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        lines.emplace_back(line.ends_with('\r') ? line.substr(0, line.size() - 1) : line);
    }
    return lines;
}

} // namespace

bool fitsLiteralBlock(std::string_view text) {
    const auto printable = [](char letter) {
        return letter == '\n' || (static_cast<unsigned char>(letter) >= ' ' && letter != '\x7f');
    };
    return text.find('\n') != std::string_view::npos && text.front() != ' ' &&
           text.front() != '\n' && !text.ends_with("\n\n") && !text.ends_with(' ') &&
           !text.ends_with(" \n") && std::ranges::all_of(text, printable);
}

std::string_view blockHeader(std::string_view text) {
    return text.ends_with('\n') ? "|" : "|-";
}

std::string blockLines(std::string_view text, std::size_t indent) {
    std::string block;
    for (const std::string& line : linesOf(text)) {
        block.append(line.empty() ? 0 : indent, ' ').append(line).append("\n");
    }
    return block;
}

TextLocator::TextLocator(std::string_view file, std::string key) : key_(std::move(key)) {
    if (file.find(key_) != std::string_view::npos) {
        lines_ = linesOf(file);
    }
}

void TextLocator::locate(const Node& group, std::map<std::string, SourceLocation>& starts) const {
    const Node* node = lines_.empty() ? nullptr : group.find(key_);
    if (node == nullptr || trimmed(node->text).empty() || node->mark.line < 1) {
        return;
    }
    // A block begins on the line after its header. Anything else must stand whole on one line.
    const std::vector<std::string> own = linesOf(node->text);
    const auto header = static_cast<std::size_t>(node->mark.line - 1);
    const auto first =
        static_cast<std::size_t>(std::ranges::find_if_not(own, &std::string::empty) - own.begin());
    const bool block = header + 1 + first < lines_.size() && first < own.size() &&
                       lines_[header + 1 + first].ends_with(own[first]);
    if (block) {
        starts.try_emplace(
            node->text,
            SourceLocation{node->mark.line + 1,
                           static_cast<int>(lines_[header + 1 + first].size() - own[first].size()) +
                               1});
    } else if (header < lines_.size() && lines_[header].find(node->text) != std::string::npos) {
        starts.try_emplace(node->text, SourceLocation{node->mark.line,
                                                      node->mark.column + (node->quoted ? 1 : 0)});
    }
}

} // namespace populace
