#include "storage/margins.h"

#include "storage/plain_values.h"

#include <algorithm>
#include <map>

namespace populace {
namespace {

using Lines = std::vector<std::string>;

void extend(Lines& lines, const Lines& more) {
    lines.insert(lines.end(), more.begin(), more.end());
}

void collect(const Node& node, Lines& lines) {
    const Remark& whole = orEmpty(node.remark.get());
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

SharedRemark linesAbove(Lines lines) {
    std::erase(lines, "");
    return lines.empty() ? nullptr : std::make_shared<const Remark>(Remark{std::move(lines)});
}

/// For a value that is written on one line.
SharedRemark withInsidesAbove(const Node& node) {
    Lines lines;
    for (const Node& child : node.children) {
        collect(child, lines);
    }
    return joined(node.remark, linesAbove(std::move(lines)));
}

SharedRemark withItems(const Node& list, const List& items) {
    Remark whole = orEmpty(list.remark.get());
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (SharedRemark remark = withInsidesAbove(list.children[i])) {
            whole.items.resize(items.size());
            whole.items[i].remark = std::move(remark);
        }
    }
    for (std::size_t i = 0; i < whole.items.size(); ++i) {
        whole.items[i].text = plainText(items[i]);
    }
    return whole.items.empty() ? list.remark : std::make_shared<const Remark>(std::move(whole));
}

} // namespace

const Remark& orEmpty(const Remark* remark) {
    static const Remark empty;
    return remark != nullptr ? *remark : empty;
}

SharedRemark MarginDealer::takeThrough(int line) {
    return take(line, Comment::Place::Within);
}

SharedRemark MarginDealer::takeAbove(int line) {
    return take(line, Comment::Place::Above);
}

SharedRemark MarginDealer::take(int line, Comment::Place last) {
    const auto isDue = [&] {
        return next_ < comments_.size() &&
               std::pair(comments_[next_].line, comments_[next_].place) <= std::pair(line, last);
    };
    if (!isDue()) {
        return nullptr;
    }
    auto whole = std::make_shared<Remark>();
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

SharedRemark joined(const SharedRemark& first, const SharedRemark& second) {
    if (!first || !second) {
        return first ? first : second;
    }
    auto both = std::make_shared<Remark>(orEmpty(first.get()));
    const Remark& more = orEmpty(second.get());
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

SharedRemark gathered(const Node& node) {
    Lines lines;
    collect(node, lines);
    return linesAbove(std::move(lines));
}

SharedRemark remarkFor(const Node& node, const Value& value) {
    const auto* items = value.as<List>();
    if (items == nullptr || items->size() != node.children.size()) {
        return value.as<Record>() != nullptr ? node.remark : withInsidesAbove(node);
    }
    if (items->empty() || items->front().as<Record>() == nullptr) {
        return withItems(node, *items);
    }
    SharedRemark remark = node.remark;
    for (const Node& item : node.children) {
        if (item.children.empty()) {
            remark = joined(remark, gathered(item));
        }
    }
    return remark;
}

void giveItemRemark(const Node& item, const Schema* schema, Record& record) {
    if (item.remark && item.key.empty() && !record.fields.empty()) {
        Field& first = *std::ranges::min_element(record.fields, {}, [&](const Field& field) {
            return schema != nullptr ? findProperty(*schema, field.key) : nullptr;
        });
        first.remark = joined(item.remark, first.remark);
    }
}

std::vector<const Remark*> remarksOfItems(const Remark& whole, const List& items) {
    std::multimap<std::string_view, std::size_t> unmatched;
    for (std::size_t was = 0; was < whole.items.size(); ++was) {
        unmatched.emplace(whole.items[was].text, was);
    }
    std::vector<const Remark::Item*> matches(items.size());
    std::vector<bool> taken(whole.items.size());
    for (std::size_t i = 0; i < items.size(); ++i) {
        const std::string text = plainText(items[i]);
        if (const auto [same, end] = unmatched.equal_range(text); same != end) {
            matches[i] = &whole.items[same->second];
            taken[same->second] = true;
            unmatched.erase(same);
        }
    }
    // An item that is new, where an old one is missing, is that one with another value.
    std::vector<const Remark*> remarks;
    const Remark::Item* expected = whole.items.data();
    for (const Remark::Item* match : matches) {
        const auto was = static_cast<std::size_t>(expected - whole.items.data());
        if (match == nullptr && was < taken.size() && !taken[was]) {
            match = expected;
            taken[was] = true;
        }
        remarks.push_back(match != nullptr ? match->remark.get() : nullptr);
        expected = match != nullptr ? match + 1 : expected;
    }
    return remarks;
}

} // namespace populace
