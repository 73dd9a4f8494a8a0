#include "storage/record_writer.h"

#include "storage/field_comments.h"
#include "storage/literal_blocks.h"
#include "storage/plain_values.h"
#include "storage/versions.h"
#include "world/kinds.h"

#include <algorithm>
#include <utility>

namespace populace {
namespace {

bool hasItemComments(const Field& field) {
    const auto* items = field.value.as<List>();
    return items != nullptr && !items->empty() && !orEmpty(field.comments.get()).items.empty();
}

/// For example, a test's expectations. They read and diff better on a line each.
bool isListOfSentences(const Value& value) {
    const auto isSentence = [](const Value& item) {
        return item.as<std::string>() != nullptr &&
               std::ranges::count(*item.as<std::string>(), ' ') > 1;
    };
    const auto* items = value.as<List>();
    return items != nullptr && items->size() > 1 && std::ranges::all_of(*items, isSentence);
}

bool isRecord(const Value& value) {
    return value.as<Record>() != nullptr;
}

bool isBlock(const Value& value) {
    return value.as<std::string>() != nullptr && fitsLiteralBlock(*value.as<std::string>());
}

bool isListOfRecords(const Value& value) {
    return value.as<List>() != nullptr && std::ranges::any_of(*value.as<List>(), isRecord);
}

bool holdsListOfRecords(const Value& value) {
    return isRecord(value) &&
           std::ranges::any_of(value.as<Record>()->fields, isListOfRecords, &Field::value);
}

} // namespace

void RecordWriter::writeVersion(std::shared_ptr<const Comments> attached, const Sharing* root) {
    const Record version{{{versionKey, static_cast<double>(formatVersion()), std::move(attached)}}};
    if (root == nullptr) {
        block(nullptr, version, "");
        return;
    }
    const Value& shared = anchors_.restore({}, version, *root, AnchorRestorer::Position::Keyed);
    block(nullptr, std::get<Record>(shared), "", anchors_.markerOf(shared));
}

void RecordWriter::writeLine(std::string_view content, const Comments* attached) {
    line("", content, attached);
    endValue(attached, 0);
}

void RecordWriter::writeList(const std::string& key, const Comments* attached,
                             const std::function<void()>& writeItems) {
    line("", key + ':', attached);
    writeItems();
    endValue(attached, 0);
}

void RecordWriter::writeSharedList(Field list, const Sharing::Part& part,
                                   const std::function<void()>& writeItems) {
    const SharedComments attached = list.comments;
    const Field& shared = anchors_.restoreList(std::move(list), part);
    const std::string key = anchors_.keyText(shared) + ':';
    const std::string marker(anchors_.markerOf(shared.value));
    if (marker.starts_with('*') || std::get<List>(shared.value).empty()) {
        writeLine(key + ' ' + withMarker(marker, "[]"), attached.get());
        return;
    }
    line("", marker.empty() ? key : key + ' ' + marker, attached.get());
    writeItems();
    endValue(attached.get(), 0);
}

void RecordWriter::writeKeys(const Schema& schema, const Record& record, const Sharing* sharing) {
    constexpr auto keyed = AnchorRestorer::Position::Keyed;
    block(&schema,
          sharing != nullptr ? std::get<Record>(anchors_.restore(schema, record, *sharing, keyed))
                             : record,
          "");
}

void RecordWriter::writeItem(const Schema& schema, const Record& record, const Sharing* sharing) {
    // The layout goes by the kind of entity, so that setting a value never reflows its lines. But
    // a model or a character seldom has any of its lists, and keeps to one line without them.
    const bool multiline = &schema == &infoOf(Kind::Model).schema
                               ? std::ranges::any_of(record.fields,
                                                     [](const Field& field) {
                                                         return field.value.as<List>() != nullptr;
                                                     })
                               : std::ranges::count(schema, Type::Group, &Property::type) > 0;
    if (sharing == nullptr) {
        item(&schema, record, 2, multiline, {});
        return;
    }
    const Value& shared =
        anchors_.restore(schema, record, *sharing, AnchorRestorer::Position::ListItem);
    item(&schema, std::get<Record>(shared), 2, multiline, anchors_.markerOf(shared));
}

std::vector<RecordWriter::Entry> RecordWriter::inOrder(const Schema* schema, const Record& record) {
    std::vector<Entry> entries;
    entries.reserve(record.fields.size());
    for (const Field& field : record.fields) {
        entries.push_back({&field, schema != nullptr ? findProperty(*schema, field.key) : nullptr});
    }
    if (record.find(mergeKey) == nullptr) { // One with a merge key is in order already.
        std::ranges::stable_sort(entries, {}, &Entry::property);
    }
    return entries;
}

const Schema* RecordWriter::membersOf(const Property* property, const Record& record) const {
    return property != nullptr ? catalogue_.membersOf(*property, record) : nullptr;
}

std::string RecordWriter::flow(const Schema* schema, const Record& record) const {
    std::string text;
    for (const auto& [field, property] : inOrder(schema, record)) {
        text += (text.empty() ? "" : ", ") + anchors_.keyText(*field) + ": " +
                flow(property, field->value);
    }
    return "{" + text + "}";
}

std::string RecordWriter::flow(const Property* property, const Value& value) const {
    const std::string_view marker = anchors_.markerOf(value);
    if (const auto* record = value.as<Record>()) {
        return withMarker(marker, flow(membersOf(property, *record), *record));
    }
    if (const auto* items = value.as<List>()) {
        std::string text;
        for (const Value& one : *items) {
            text += (text.empty() ? "" : ", ") + flow(property, one);
        }
        return withMarker(marker, "[" + text + "]");
    }
    return withMarker(marker, plainText(value));
}

void RecordWriter::writeComments(const std::vector<std::string>& lines, std::size_t indent) {
    for (const std::string& comment : lines) {
        if (!comment.empty()) {
            text_.append(indent, ' ').append(comment).append("\n");
        } else if (!text_.empty() && !text_.ends_with("\n\n")) {
            text_ += '\n';
        }
    }
}

void RecordWriter::line(std::string_view lead, std::string_view content, const Comments* attached) {
    writeComments(orEmpty(attached).above, std::min(lead.size(), lead.find('-')));
    if (content.empty()) {
        return;
    }
    text_.append(lead).append(content);
    if (attached != nullptr && !attached->beside.empty()) {
        text_.append("  ").append(attached->beside);
    }
    text_ += '\n';
}

/// After a block of text, an indented comment would be read as more of it.
void RecordWriter::endValue(const Comments* attached, std::size_t indent, bool inText) {
    writeComments(orEmpty(attached).within, inText ? indent : indent + 2);
    writeComments(orEmpty(attached).below, indent);
}

void RecordWriter::block(const Schema* schema, const Record& record, std::string lead,
                         std::string_view anchor) {
    for (const Entry& one : inOrder(schema, record)) {
        entry(one, lead, std::exchange(anchor, {}));
        lead.assign(lead.size(), ' ');
    }
}

/// An item's anchor has a line of its own, since before the first key it would name that key.
void RecordWriter::entry(const Entry& entry, const std::string& lead, std::string_view itemAnchor) {
    const Field& field = *entry.field;
    const std::string key =
        (itemAnchor.empty() ? "" : std::string(itemAnchor) + '\n' + std::string(lead.size(), ' ')) +
        anchors_.keyText(field) + ':';
    const std::string_view anchor = anchors_.markerOf(field.value);
    const std::string head = anchor.empty() ? key : key + ' ' + std::string(anchor);
    const bool merges = field.key == mergeKey;
    if (isListOfRecords(field.value) && !merges) {
        line(lead, head, field.comments.get());
        for (const Value& one : *field.value.as<List>()) {
            const auto& record = std::get<Record>(one);
            const bool multiline =
                std::ranges::any_of(record.fields, isListOfRecords, &Field::value);
            item(membersOf(entry.property, record), record, lead.size() + 2, multiline,
                 anchors_.markerOf(one));
        }
    } else if (hasItemComments(field) || isListOfSentences(field.value)) {
        line(lead, head, field.comments.get());
        plainItems(field, lead.size() + 2);
    } else if (containsComments(field.value) || (holdsListOfRecords(field.value) && !merges)) {
        const auto& record = std::get<Record>(field.value);
        line(lead, head, field.comments.get());
        block(membersOf(entry.property, record), record, std::string(lead.size() + 2, ' '));
    } else if (isBlock(field.value)) {
        const auto& text = std::get<std::string>(field.value);
        line(lead, head + ' ' + std::string(blockHeader(text)), field.comments.get());
        text_ += blockLines(text, lead.size() + 2);
    } else {
        line(lead, key + ' ' + flow(entry.property, field.value), field.comments.get());
    }
    endValue(field.comments.get(), lead.size(), isBlock(field.value));
}

void RecordWriter::plainItems(const Field& field, std::size_t indent) {
    const auto& items = std::get<List>(field.value);
    const std::vector<const Comments*> itemComments =
        commentsOfItems(orEmpty(field.comments.get()), items);
    const std::string lead = std::string(indent, ' ') + "- ";
    for (std::size_t i = 0; i < items.size(); ++i) {
        line(lead, flow(nullptr, items[i]), itemComments[i]);
        endValue(itemComments[i], lead.size());
    }
}

void RecordWriter::item(const Schema* schema, const Record& record, std::size_t indent,
                        bool multiline, std::string_view marker) {
    const std::string lead = std::string(indent, ' ') + "- ";
    const std::vector<Entry> entries = inOrder(schema, record);
    // One line has room for the comments of its first key only.
    const Comments* first = entries.empty() ? nullptr : entries.front().field->comments.get();
    const bool crowded = std::ranges::any_of(record.fields, [&](const Field& field) {
        return (field.comments != nullptr && field.comments.get() != first) ||
               containsComments(field.value) || hasItemComments(field);
    });
    const bool tall =
        multiline || crowded || std::ranges::any_of(record.fields, isBlock, &Field::value);
    if (tall && !entries.empty() && !marker.starts_with('*')) {
        block(schema, record, lead, marker);
    } else {
        line(lead, withMarker(marker, flow(schema, record)), first);
        endValue(first, lead.size());
    }
}

} // namespace populace
