#include "storage/comments.h"

#include <algorithm>
#include <climits>

namespace populace {

void CommentPlacer::blankLine() {
    if (pending_.empty() ? !open_.empty() : !pending_.back().text.empty()) {
        pending_.emplace_back();
    }
}

void CommentPlacer::commentLine(std::size_t indent, std::string_view text) {
    pending_.push_back({indent, std::string(text)});
}

void CommentPlacer::blockLine(int line, std::size_t indent, std::size_t keyColumn) {
    placeBelow(indent);
    placeAbove(line);
    while (!open_.empty() && open_.back().column >= keyColumn) {
        open_.pop_back();
    }
    open_.push_back({line, keyColumn});
}

void CommentPlacer::continuationLine(int line) {
    placeAbove(line);
}

void CommentPlacer::commentBeside(int line, std::string_view text) {
    placed_.push_back({line, Comment::Place::Beside, std::string(text)});
}

std::vector<Comment> CommentPlacer::finish() {
    if (!pending_.empty() && pending_.back().text.empty()) {
        pending_.pop_back();
    }
    blockLine(INT_MAX, 0, 0);
    std::ranges::stable_sort(placed_, {}, &Comment::line);
    return std::move(placed_);
}

void CommentPlacer::placeBelow(std::size_t nextIndent) {
    auto next = pending_.begin();
    while (true) {
        // A blank line goes wherever the comment after it does.
        const auto comment = std::find_if(
            next, pending_.end(), [](const PendingComment& it) { return !it.text.empty(); });
        if (comment == pending_.end() || comment->indent <= nextIndent || open_.empty() ||
            comment->indent < open_.front().column) {
            break;
        }
        while (open_.back().column > comment->indent) {
            open_.pop_back();
        }
        const auto [line, column] = open_.back();
        const auto place =
            comment->indent == column ? Comment::Place::Below : Comment::Place::Within;
        for (; next <= comment; ++next) {
            placed_.push_back({line, place, std::move(next->text)});
        }
    }
    pending_.erase(pending_.begin(), next);
}

void CommentPlacer::placeAbove(int line) {
    for (PendingComment& comment : pending_) {
        placed_.push_back({line, Comment::Place::Above, std::move(comment.text)});
    }
    pending_.clear();
}

} // namespace populace
