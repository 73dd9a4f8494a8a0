#include "storage/anchors.h"

#include "storage/field_comments.h"
#include "storage/plain_values.h"
#include "storage/value_structure.h"
#include "storage/yaml_tree.h"

#include <algorithm>

namespace populace {
namespace {

/// An anchor that stands under a merge key is read only through the groups that take its keys.
void recordKey(Sharing& anchor, const Field& field) {
    auto* group = (anchor.value ? *anchor.value : anchor.value.emplace(Record())).as<Record>();
    if (group != nullptr && group->find(field.key) == nullptr) {
        group->set(field.key, withoutComments(field.value));
    }
}

void recordFields(Sharing& sharing, const Record& record) {
    for (const Field& field : record.fields) {
        if (!sharing.anchor.empty()) {
            recordKey(sharing, field);
        }
        const Sharing::Part* part = sharing.findPart(field.key);
        if (part != nullptr && part->sharing != nullptr) {
            recordValues(*part->sharing, field.value);
        }
        // A chain of merge keys is followed only as far as the key is new.
        while (part != nullptr && part->mergedFrom != nullptr) {
            Sharing& source = *part->mergedFrom;
            const auto* known = source.value ? source.value->as<Record>() : nullptr;
            part = known != nullptr && known->find(field.key) != nullptr
                       ? nullptr
                       : source.findPart(field.key);
            recordKey(source, field);
        }
    }
}

void recordItems(Sharing& sharing, const List& items) {
    for (std::size_t i = 0; i < std::min(items.size(), sharing.parts.size()); ++i) {
        Sharing::Part& part = sharing.parts[i];
        if (part.key.empty()) {
            part.key = fingerprintOf(items[i]);
        }
        if (part.sharing != nullptr) {
            recordValues(*part.sharing, items[i]);
        }
    }
}

} // namespace

const Sharing::Part* Sharing::findPart(std::string_view key) const {
    const auto found = std::ranges::find(parts, key, &Part::key);
    return found == parts.end() ? nullptr : &*found;
}

void recordSharing(Anchors& anchors, Node& node, std::string anchor, Sharing::Merge merge) {
    const auto shares = [](const Node& child) {
        return child.sharing != nullptr || child.keySharing != nullptr;
    };
    if (anchor.empty() && merge.sources.empty() && std::ranges::none_of(node.children, shares)) {
        return;
    }
    node.sharing = &anchors.sharings.emplace_back(Sharing{std::move(anchor), std::move(merge)});
    for (const Node& child : node.children) {
        node.sharing->parts.push_back(
            {child.key, child.sharing, child.mergedFrom, child.keySharing});
    }
}

void recordMerge(Sharing& source, const Node& group) {
    std::set<std::string> overridden;
    for (const Node& child : group.children) {
        if (!source.overridden || source.overridden->contains(child.key)) {
            overridden.insert(child.key);
        }
    }
    source.overridden = std::move(overridden);
}

void recordValues(Sharing& sharing, const Value& value) {
    const Value structure = structureOf(value);
    if (!sharing.anchor.empty() && !sharing.value) {
        sharing.value = withoutComments(structure);
    }
    if (const auto* record = structure.as<Record>()) {
        recordFields(sharing, *record);
    } else if (const auto* items = structure.as<List>()) {
        recordItems(sharing, *items);
    }
}

std::string fingerprintOf(const Value& value) {
    std::string text = plainText(value);
    if (const auto* record = value.as<Record>()) {
        for (const Field& field : record->fields) {
            text.append(field.key).append(fingerprintOf(field.value));
        }
    } else if (const auto* items = value.as<List>()) {
        for (const Value& item : *items) {
            text += fingerprintOf(item);
        }
    }
    return '(' + text + ')';
}

} // namespace populace
