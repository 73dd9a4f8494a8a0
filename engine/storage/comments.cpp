#include "storage/comments.h"

#include <algorithm>
#include <climits>

namespace populace {

void CommentPlacer::blankLine() {
    if (waiting_.empty() ? !open_.empty() : !waiting_.back().text.empty()) {
        waiting_.emplace_back();
    }
}

void CommentPlacer::commentLine(std::size_t indent, std::string_view text) {
    waiting_.push_back({indent, std::string(text)});
}

void CommentPlacer::blockLine(int line, std::size_t indent, std::size_t keyColumn) {
    placeBelow(indent);
    placeAbove(line);
    while (!open_.empty() && open_.back().column >= keyColumn) {
        open_.pop_back();
    }
    open_.push_back({line, keyColumn});
}

void CommentPlacer::runOnLine(int line) {
    placeAbove(line);
}

void CommentPlacer::commentBeside(int line, std::string_view text) {
    placed_.push_back({line, Comment::Place::Beside, std::string(text)});
}

std::vector<Comment> CommentPlacer::finish() {
    if (!waiting_.empty() && waiting_.back().text.empty()) {
        waiting_.pop_back();
    }
    blockLine(INT_MAX, 0, 0);
    std::ranges::stable_sort(placed_, {}, &Comment::line);
    return std::move(placed_);
}

void CommentPlacer::placeBelow(std::size_t nextIndent) {
    auto next = waiting_.begin();
    while (true) {
        // A blank line goes wherever the comment after it does.
        const auto comment =
            std::find_if(next, waiting_.end(), [](const Waiting& it) { return !it.text.empty(); });
        if (comment == waiting_.end() || comment->indent <= nextIndent || open_.empty() ||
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
    waiting_.erase(waiting_.begin(), next);
}

void CommentPlacer::placeAbove(int line) {
    for (Waiting& comment : waiting_) {
        placed_.push_back({line, Comment::Place::Above, std::move(comment.text)});
    }
    waiting_.clear();
}

} // namespace populace
