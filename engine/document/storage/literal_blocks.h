#pragma once

#include "storage/yaml_tree.h"

#include <map>

// Texts of several lines, which are written as YAML's literal blocks.

namespace populace {

/// Whether a literal block would read back as just this text.
bool fitsLiteralBlock(std::string_view text);

/// Each line is indented, and ends with a line break.
std::string blockLines(std::string_view text, std::size_t indent);
std::string_view blockHeader(std::string_view text);

/// Finds where the texts under one key begin in a file, so that a position in a text maps to a
/// position in the file.
class TextLocator {
public:
    TextLocator(std::string_view file, std::string key);

    void locate(const Node& group, std::map<std::string, SourceLocation>& starts) const;

private:
    std::string key_;
    std::vector<std::string> lines_; ///< Empty if the key is nowhere in the file.
};

} // namespace populace
