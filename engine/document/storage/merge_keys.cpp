#include "storage/merge_keys.h"

#include "storage/anchors.h"
#include "storage/field_comments.h"
#include "storage/value_structure.h"

#include <algorithm>

namespace populace {
namespace {

/// The first group that has the key supplies it.
bool isSupplied(const Field& field, const std::vector<Record>& groups) {
    for (const Record& group : groups) {
        if (const Value* value = group.find(field.key)) {
            return readsAlike(*value, field.value);
        }
    }
    return false;
}

} // namespace

void addMergeKey(Record& record, const std::vector<Record>& groups,
                 const std::set<std::string>& ownKeys, bool isListItem) {
    std::vector<Field> kept;
    SharedComments ofItem;
    for (Field& field : record.fields) {
        // An item's first key holds the comments of the item, which pass on to the next.
        const bool leads = isListItem && &field == record.fields.data() &&
                           orEmpty(field.comments.get()).items.empty();
        const bool commented = (field.comments && !leads) || containsComments(field.value);
        if (commented || ownKeys.contains(field.key) || !isSupplied(field, groups)) {
            kept.push_back(std::move(field));
        } else if (leads) {
            ofItem = field.comments;
        }
    }
    Field merge{mergeKey, groups.size() == 1 ? Value(groups.front())
                                             : Value(List(groups.begin(), groups.end()))};
    if (kept.empty()) {
        merge.comments = allAbove(ofItem);
    } else {
        kept.front().comments = mergeComments(ofItem, kept.front().comments);
    }
    // Comments on a merge key move when they are read, so a key that has some stays first.
    const bool second = !kept.empty() && (kept.front().key == idKey || kept.front().comments);
    kept.insert(kept.begin() + (second ? 1 : 0), std::move(merge));
    record.fields = std::move(kept);
}

} // namespace populace
