#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace populace {

/// A comment, tied to the line of YAML that it speaks of. An empty one is a blank line.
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

/// Is shown a file's lines in order, and decides which line each comment belongs to: its own, else
/// the next, unless it is indented further than the next, and so ends the block before it.
class CommentPlacer {
public:
    void blankLine();
    void commentLine(std::size_t indent, std::string_view text);
    /// The key's column is the indent, but for the dashes of a list's item.
    void blockLine(int line, std::size_t indent, std::size_t keyColumn);
    /// A line that goes on from the last, inside brackets or quotes.
    void continuationLine(int line);
    void commentBeside(int line, std::string_view text);

    /// In the order of their lines. Those that end the file have a line beyond all others.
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
