#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace populace {

/// A comment, attached to the line of YAML that it describes. An empty one is a blank line.
struct Comment {
    enum class Place : std::uint8_t {
        Above,
        Beside,
        Below,  ///< After the value of that line's key, in line with the key.
        Within, ///< After that value too, but indented as a part of it.
    };

    int line = 0;
    Place place = Place::Above;
    std::string text;
};

/// Receives a file's lines in order, and attaches each comment to a line: its own, else the next. A
/// comment that is indented further than the next line ends the block before it instead.
class CommentPlacer {
public:
    void blankLine();
    void commentLine(std::size_t indent, std::string_view text);
    /// `keyColumn` is the indent plus the dashes of any list item.
    void blockLine(int line, std::size_t indent, std::size_t keyColumn);
    /// A line that continues the previous one, inside brackets or quotes.
    void continuationLine(int line);
    void commentBeside(int line, std::string_view text);

    /// Returns the comments in line order. Those that end the file have a line beyond all others.
    std::vector<Comment> finish();

private:
    struct PendingComment {
        std::size_t indent = 0;
        std::string text;
    };

    struct OpenKey {
        int line = 0;
        std::size_t column = 0;
    };

    void placeBelow(std::size_t nextIndent);
    void placeAbove(int line);

    std::vector<Comment> placed_;
    std::vector<PendingComment> pending_;
    std::vector<OpenKey> open_; ///< The keys whose values may go on, the outermost first.
};

} // namespace populace
