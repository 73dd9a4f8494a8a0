#include "storage/attach_comments.h"

#include "storage/match_items.h"
#include "storage/plain_values.h"

#include <algorithm>

namespace populace {
namespace {

using Lines = std::vector<std::string>;

void extend(Lines& lines, const Lines& more) {
    lines.insert(lines.end(), more.begin(), more.end());
}

void collect(const Node& node, Lines& lines) {
    const Comments& whole = orEmpty(node.comments.get());
    extend(lines, whole.above);
    if (!whole.beside.empty()) {
        lines.push_back(whole.beside);
    }
    for (const Node& child : node.children) {
        collect(child, lines);
    }
    extend(lines, whole.within);
    extend(lines, whole.below);
}

SharedComments linesAbove(Lines lines) {
    std::erase(lines, "");
    return lines.empty() ? nullptr : std::make_shared<const Comments>(Comments{std::move(lines)});
}

/// For a value that is written on one line.
SharedComments withInnerCommentsAbove(const Node& node) {
    Lines lines;
    for (const Node& child : node.children) {
        collect(child, lines);
    }
    return mergeComments(node.comments, linesAbove(std::move(lines)));
}

SharedComments withItems(const Node& list, const List& items) {
    Comments whole = orEmpty(list.comments.get());
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (SharedComments attached = withInnerCommentsAbove(list.children[i])) {
            whole.items.resize(items.size());
            whole.items[i].comments = std::move(attached);
        }
    }
    for (std::size_t i = 0; i < whole.items.size(); ++i) {
        whole.items[i].text = plainText(items[i]);
    }
    return whole.items.empty() ? list.comments : std::make_shared<const Comments>(std::move(whole));
}

} // namespace

const Comments& orEmpty(const Comments* attached) {
    static const Comments empty;
    return attached != nullptr ? *attached : empty;
}

SharedComments CommentQueue::takeThrough(int line) {
    return take(line, Comment::Place::Within);
}

SharedComments CommentQueue::takeAbove(int line) {
    return take(line, Comment::Place::Above);
}

SharedComments CommentQueue::take(int line, Comment::Place last) {
    const auto isDue = [&] {
        return next_ < comments_.size() &&
               std::pair(comments_[next_].line, comments_[next_].place) <= std::pair(line, last);
    };
    if (!isDue()) {
        return nullptr;
    }
    auto whole = std::make_shared<Comments>();
    for (; isDue(); ++next_) {
        Comment& comment = comments_[next_];
        const Comment::Place place = comment.line < line ? Comment::Place::Above : comment.place;
        if (place == Comment::Place::Beside) {
            whole->beside = std::move(comment.text);
        } else {
            Lines& lines = place == Comment::Place::Above   ? whole->above
                           : place == Comment::Place::Below ? whole->below
                                                            : whole->within;
            lines.push_back(std::move(comment.text));
        }
    }
    return whole;
}

SharedComments mergeComments(const SharedComments& first, const SharedComments& second) {
    if (!first || !second) {
        return first ? first : second;
    }
    auto both = std::make_shared<Comments>(orEmpty(first.get()));
    const Comments& more = orEmpty(second.get());
    if (!more.beside.empty()) {
        if (!both->beside.empty()) {
            both->above.push_back(both->beside);
        }
        both->beside = more.beside;
    }
    extend(both->above, more.above);
    extend(both->within, more.within);
    extend(both->below, more.below);
    both->items.insert(both->items.end(), more.items.begin(), more.items.end());
    return both;
}

SharedComments collectComments(const Node& node) {
    Lines lines;
    collect(node, lines);
    return linesAbove(std::move(lines));
}

SharedComments commentsFor(const Node& node, const Value& value) {
    const auto* items = value.as<List>();
    if (items == nullptr || items->size() != node.children.size()) {
        return value.as<Record>() != nullptr ? node.comments : withInnerCommentsAbove(node);
    }
    if (items->empty() || items->front().as<Record>() == nullptr) {
        return withItems(node, *items);
    }
    SharedComments attached = node.comments;
    for (const Node& item : node.children) {
        if (item.children.empty()) {
            attached = mergeComments(attached, collectComments(item));
        }
    }
    return attached;
}

void attachItemComments(const Node& item, const Schema* schema, Record& record) {
    if (item.comments && item.key.empty() && !record.fields.empty()) {
        Field& first = *std::ranges::min_element(record.fields, {}, [&](const Field& field) {
            return schema != nullptr ? findProperty(*schema, field.key) : nullptr;
        });
        first.comments = mergeComments(item.comments, first.comments);
    }
}

std::vector<const Comments*> commentsOfItems(const Comments& whole, const List& items) {
    std::vector<std::string> before(whole.items.size());
    std::vector<std::string> after(items.size());
    std::ranges::transform(whole.items, before.begin(), &Comments::Item::text);
    std::ranges::transform(items, after.begin(), plainText);
    std::vector<const Comments*> result;
    for (const std::optional<std::size_t> was : matchItems(before, after)) {
        result.push_back(was ? whole.items[*was].comments.get() : nullptr);
    }
    return result;
}

} // namespace populace
