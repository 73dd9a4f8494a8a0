#include "storage/anchor_restorer.h"

#include "storage/field_comments.h"
#include "storage/match_items.h"
#include "storage/merge_keys.h"
#include "storage/plain_values.h"
#include "storage/value_structure.h"

#include <fmt/format.h>

#include <algorithm>

namespace populace {
namespace {

/// How many anchors may be defined one inside the merge key of another.
constexpr int maxMergeDepth = 4;

/// At least the size that the parser counts against the limits on aliases.
std::size_t aliasSizeOf(const Value& value) {
    std::size_t size = 1;
    if (const auto* record = value.as<Record>()) {
        for (const Field& field : record->fields) {
            size += field.key.size() / 32 + aliasSizeOf(field.value);
        }
    } else if (const auto* items = value.as<List>()) {
        for (const Value& item : *items) {
            size += aliasSizeOf(item);
        }
    } else if (const auto* text = value.as<std::string>()) {
        size += text->size() / 32;
    } else {
        size += static_cast<std::size_t>(std::ranges::count_if(plainText(value), [](char letter) {
            return letter == ',' || letter == '[' || letter == '{';
        }));
        size += value.as<Verbatim>() != nullptr ? value.as<Verbatim>()->yaml.size() / 32 : 0;
    }
    return size;
}

Record withoutKeys(Record record, const std::set<std::string>& keys) {
    std::erase_if(record.fields, [&](const Field& field) { return keys.contains(field.key); });
    return record;
}

/// Whether those that use an anchor would get the same from this value as from the one in the file.
bool suitsUsers(const Value& value, const Sharing& anchor) {
    if (!anchor.value || (!anchor.aliased && !anchor.overridden) ||
        readsAlike(value, *anchor.value)) {
        return true;
    }
    const auto* now = value.as<Record>();
    const auto* before = anchor.value->as<Record>();
    return !anchor.aliased && now != nullptr && before != nullptr &&
           aliasSizeOf(value) <= maxAliasSize &&
           readsAlike(withoutKeys(*now, *anchor.overridden),
                      withoutKeys(*before, *anchor.overridden));
}

Property groupOf(const Schema& schema) {
    return {.type = Type::Group, .members = &schema};
}

} // namespace

const Value& AnchorRestorer::restore(const Schema& schema, const Record& record,
                                     const Sharing& sharing, Position position) {
    markers_.clear();
    keyMarkers_.clear();
    restored_ = record;
    const Property group = groupOf(schema);
    restoreValue(restored_, &sharing, &group, position);
    return restored_;
}

const Field& AnchorRestorer::restoreList(Field list, const Sharing::Part& part) {
    markers_.clear();
    keyMarkers_.clear();
    restoredList_ = std::move(list);
    markKey(restoredList_, part.keySharing);
    if (part.sharing != nullptr && !markAlias(restoredList_.value, *part.sharing)) {
        markAnchor(restoredList_.value, *part.sharing);
    }
    return restoredList_;
}

std::string AnchorRestorer::keyText(const Field& field) const {
    std::string text = field.key == mergeKey ? mergeKey : scalarText(field.key);
    const auto marker = keyMarkers_.find(&field);
    if (marker == keyMarkers_.end()) {
        return text;
    }
    // Without the space, the colon would be part of the alias's name.
    return marker->second.starts_with('*') ? marker->second + ' ' : marker->second + ' ' + text;
}

std::string_view AnchorRestorer::markerOf(const Value& value) const {
    const auto found = markers_.find(&value);
    return found == markers_.end() ? std::string_view() : found->second;
}

bool AnchorRestorer::markAlias(const Value& value, const Sharing& sharing) {
    const auto defined = definitions_.find(&sharing);
    if (defined == definitions_.end() || !readsAlike(defined->second.value, value)) {
        return false;
    }
    const std::size_t size = aliasSizeOf(value);
    if (size > maxAliasSize || aliasedValues_ + size > maxAliasedValues) {
        return false;
    }
    aliasedValues_ += size;
    markers_[&value] = '*' + defined->second.name;
    return true;
}

bool AnchorRestorer::markAnchor(const Value& value, const Sharing& sharing) {
    if (sharing.anchor.empty() || definitions_.contains(&sharing) || !suitsUsers(value, sharing)) {
        return false;
    }
    // A file may define one name twice, which works only in that file's order.
    std::string name = sharing.anchor;
    while (!names_.try_emplace(name, 1).second) {
        name = fmt::format("{}-{}", sharing.anchor, ++names_[sharing.anchor]);
    }
    markers_[&value] = '&' + name;
    definitions_[&sharing] = {std::move(name), withoutComments(value)};
    return true;
}

void AnchorRestorer::markKey(const Field& field, const Sharing* sharing) {
    const Value key = field.key;
    if (sharing != nullptr && (markAlias(key, *sharing) || markAnchor(key, *sharing))) {
        keyMarkers_[&field] = markerOf(key);
        markers_.erase(&key);
    }
}

std::string AnchorRestorer::takeFlowText(const Value& value) {
    std::vector<std::string> parts;
    const auto add = [&](const std::string& key, const Value& part) {
        parts.push_back(key + withMarker(markerOf(part), takeFlowText(part)));
        markers_.erase(&part);
    };
    if (const auto* record = value.as<Record>()) {
        for (const Field& field : record->fields) {
            add(keyText(field) + ": ", field.value);
            keyMarkers_.erase(&field);
        }
        return fmt::format("{{{}}}", fmt::join(parts, ", "));
    }
    if (const auto* items = value.as<List>()) {
        for (const Value& item : *items) {
            add("", item);
        }
        return fmt::format("[{}]", fmt::join(parts, ", "));
    }
    return plainText(value);
}

void AnchorRestorer::restoreValue(Value& value, const Sharing* sharing, const Property* property,
                                  Position position) {
    if (sharing == nullptr) {
        return;
    }
    if (sharing->parts.empty() || value.as<Record>() != nullptr || value.as<List>() != nullptr) {
        restoreStructure(value, *sharing, property, position);
        return;
    }
    // A point, a range or a missing plugin's value has parts only in the file.
    value = structureOf(value);
    restoreStructure(value, *sharing, nullptr, Position::Keyed);
    if (value.as<Record>() != nullptr || value.as<List>() != nullptr) {
        value = Verbatim{takeFlowText(value)};
    }
}

void AnchorRestorer::restoreStructure(Value& value, const Sharing& sharing,
                                      const Property* property, Position position) {
    auto* record = value.as<Record>();
    const Schema* schema = record != nullptr && property != nullptr
                               ? catalogue_.membersOf(*property, *record)
                               : nullptr;
    if (schema != nullptr) { // The order of writing, in which an anchor must precede its aliases.
        std::ranges::stable_sort(record->fields, {}, [&](const Field& field) {
            return findProperty(*schema, field.key);
        });
    }
    if (markAlias(value, sharing)) {
        if (record != nullptr && position == Position::ListItem) {
            *record = {{{"", Verbatim{}, commentsOnOneLine(*record)}}};
        }
        return;
    }
    const bool anchored = markAnchor(value, sharing);
    if (record != nullptr) {
        auto sources =
            anchored ? std::vector<const Sharing*>() : mergeOwnAnchor(*record, sharing, position);
        if (sources.empty()) {
            sources = mergeSources(*record, sharing, position);
        }
        restoreFields(*record, sharing, schema, sources);
    } else if (auto* items = value.as<List>()) {
        restoreItems(*items, sharing, property);
    }
}

void AnchorRestorer::restoreItems(List& items, const Sharing& sharing, const Property* property) {
    std::vector<std::string> before(sharing.parts.size());
    std::vector<std::string> now(items.size());
    std::ranges::transform(sharing.parts, before.begin(), &Sharing::Part::key);
    std::ranges::transform(items, now.begin(), fingerprintOf);
    for (std::size_t i = 0; const std::optional<std::size_t> was : matchItems(before, now)) {
        restoreValue(items[i++], was ? sharing.parts[*was].sharing : nullptr, property,
                     Position::ListItem);
    }
}

void AnchorRestorer::restoreMergeKey(Value& groups, const Sharing::Merge& merge,
                                     std::span<const Sharing* const> sources,
                                     const Schema* schema) {
    if (merge.list != nullptr && !merge.list->anchor.empty() &&
        merge.list->parts.size() == sources.size() && std::ranges::equal(merge.sources, sources)) {
        if (sources.size() == 1) {
            groups = List(1, groups);
        }
        if (markAlias(groups, *merge.list)) {
            return;
        }
        markAnchor(groups, *merge.list);
    }
    const auto group = schema != nullptr ? std::optional(groupOf(*schema)) : std::nullopt;
    auto* several = groups.as<List>();
    ++mergeDepth_;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        restoreValue(several != nullptr ? (*several)[i] : groups, sources[i],
                     group ? &*group : nullptr, Position::Keyed);
    }
    --mergeDepth_;
}

void AnchorRestorer::restoreFields(Record& record, const Sharing& sharing, const Schema* schema,
                                   std::span<const Sharing* const> sources) {
    for (Field& field : record.fields) {
        if (field.key == mergeKey) {
            restoreMergeKey(field.value, sharing.merge, sources, schema);
        } else if (const Sharing::Part* part = sharing.findPart(field.key)) {
            markKey(field, part->keySharing);
            const Value before = field.comments ? field.value : Value();
            restoreValue(field.value, part->sharing,
                         schema != nullptr ? findProperty(*schema, field.key) : nullptr,
                         Position::Keyed);
            keepItemComments(field, before);
        }
        if (isAlias(field.value)) {
            field.comments = commentsOnOneLine(field);
            field.value = Verbatim{};
        }
    }
}

/// A template that can no longer hold its anchor goes on sharing the keys that were not edited. So
/// does one whose anchor was defined before it, since a save writes the lists in its own order.
std::vector<const Sharing*> AnchorRestorer::mergeOwnAnchor(Record& record, const Sharing& sharing,
                                                           Position position) const {
    if (!sharing.overridden ||
        (sharing.aliased && !(sharing.value && readsAlike(*sharing.value, record)))) {
        return {};
    }
    const std::optional<Record> group = groupToMerge(sharing, record);
    const auto isUnchanged = [&](const Field& field) {
        return readsAlike(field.value, *record.find(field.key));
    };
    if (!group || std::ranges::none_of(group->fields, isUnchanged)) {
        return {};
    }
    addMergeKey(record, {*group}, {}, position == Position::ListItem);
    return {&sharing};
}

std::vector<const Sharing*> AnchorRestorer::mergeSources(Record& record, const Sharing& sharing,
                                                         Position position) const {
    std::vector<const Sharing*> sources;
    std::vector<Record> groups;
    for (const Sharing* source : sharing.merge.sources) {
        if (std::optional<Record> group = groupToMerge(*source, record)) {
            sources.push_back(source);
            groups.push_back(*std::move(group));
        }
    }
    std::set<std::string> ownKeys;
    for (const Sharing::Part& part : sharing.parts) {
        if (part.mergedFrom == nullptr) {
            ownKeys.insert(part.key);
        }
    }
    if (!groups.empty()) {
        addMergeKey(record, groups, ownKeys, position == Position::ListItem);
    }
    return sources;
}

std::optional<Record> AnchorRestorer::groupToMerge(const Sharing& source,
                                                   const Record& record) const {
    std::optional<Record> group;
    if (const auto defined = definitions_.find(&source); defined != definitions_.end()) {
        if (const auto* keys = defined->second.value.as<Record>()) {
            group = *keys;
        }
    } else if (const auto* keys = source.value ? source.value->as<Record>() : nullptr) {
        // It will be defined here. Keys that nobody takes, such as a deleted template's id, are
        // left out, unless an alias or a merge key of its own needs them.
        const bool whole = source.aliased || !source.merge.sources.empty();
        group = whole ? *keys : withoutKeys(*keys, source.overridden.value());
        if (group->fields.empty()) {
            return std::nullopt;
        }
    }
    const auto isSet = [&](const Field& field) { return record.find(field.key) != nullptr; };
    return group && mergeDepth_ < maxMergeDepth && std::ranges::all_of(group->fields, isSet)
               ? group
               : std::nullopt;
}

} // namespace populace
