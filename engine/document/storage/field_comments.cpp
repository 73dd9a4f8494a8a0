#include "storage/field_comments.h"

#include "storage/plain_values.h"

#include <algorithm>
#include <utility>

namespace populace {
namespace {

void forEachField(auto& value, const auto& visit) {
    if (auto* record = value.template as<Record>()) {
        for (auto& field : record->fields) {
            visit(field);
            forEachField(field.value, visit);
        }
    } else if (auto* items = value.template as<List>()) {
        for (auto& item : *items) {
            forEachField(item, visit);
        }
    }
}

void appendLines(std::vector<std::string>& lines, const SharedComments& comments) {
    const Comments& whole = orEmpty(comments.get());
    const auto append = [&](const std::vector<std::string>& more) {
        std::ranges::remove_copy(more, std::back_inserter(lines), "");
    };
    append(whole.above);
    append({whole.beside});
    for (const Comments::Item& item : whole.items) {
        appendLines(lines, item.comments);
    }
    append(whole.within);
    append(whole.below);
}

void appendInnerLines(std::vector<std::string>& lines, const Value& value) {
    forEachField(value, [&](const Field& field) { appendLines(lines, field.comments); });
}

SharedComments sharedUnlessEmpty(Comments whole) {
    const bool none =
        whole.above.empty() && whole.beside.empty() && whole.within.empty() && whole.below.empty();
    return none ? nullptr : std::make_shared<const Comments>(std::move(whole));
}

} // namespace

bool containsComments(const Value& value) {
    bool found = false;
    forEachField(value, [&](const Field& field) { found = found || field.comments != nullptr; });
    return found;
}

Value withoutComments(Value value) {
    forEachField(value, [](Field& field) { field.comments.reset(); });
    return value;
}

void keepItemComments(Field& field, const Value& before) {
    const auto* items = field.value.as<List>();
    if (items == nullptr || orEmpty(field.comments.get()).items.empty()) {
        return;
    }
    Comments whole = *field.comments;
    whole.items.clear();
    for (const Comments* own : commentsOfItems(*field.comments, std::get<List>(before))) {
        whole.items.push_back({plainText((*items)[whole.items.size()]),
                               own != nullptr ? std::make_shared<const Comments>(*own) : nullptr});
    }
    field.comments = std::make_shared<const Comments>(std::move(whole));
}

SharedComments allAbove(const SharedComments& comments) {
    Comments rest = orEmpty(comments.get());
    Comments moved{std::exchange(rest.above, {})};
    appendLines(moved.above, std::make_shared<const Comments>(std::move(rest)));
    return sharedUnlessEmpty(std::move(moved));
}

SharedComments commentsOnOneLine(const Field& field) {
    Comments whole = orEmpty(field.comments.get());
    for (const Comments::Item& item : std::exchange(whole.items, {})) {
        appendLines(whole.above, item.comments);
    }
    appendInnerLines(whole.above, field.value);
    return sharedUnlessEmpty(std::move(whole));
}

SharedComments commentsOnOneLine(const Record& item) {
    if (item.fields.empty()) {
        return nullptr;
    }
    const SharedComments first = commentsOnOneLine(item.fields.front());
    Comments whole = orEmpty(first.get());
    appendInnerLines(whole.above, Record{{item.fields.begin() + 1, item.fields.end()}});
    return sharedUnlessEmpty(std::move(whole));
}

} // namespace populace
