#include "storage/record_writer.h"

#include "storage/long_texts.h"
#include "storage/plain_values.h"

#include <algorithm>

namespace populace {
namespace {

bool holdsRemark(const Value& value);

bool isRemarked(const Field& field) {
    return field.remark != nullptr || holdsRemark(field.value);
}

bool holdsRemark(const Value& value) {
    if (const auto* items = value.as<List>()) {
        return std::ranges::any_of(*items, holdsRemark);
    }
    return value.as<Record>() != nullptr &&
           std::ranges::any_of(value.as<Record>()->fields, isRemarked);
}

bool isRecord(const Value& value) {
    return value.as<Record>() != nullptr;
}

bool isBlock(const Value& value) {
    return value.as<std::string>() != nullptr && suitsBlock(*value.as<std::string>());
}

bool isListOfRecords(const Value& value) {
    return value.as<List>() != nullptr && std::ranges::any_of(*value.as<List>(), isRecord);
}

bool holdsListOfRecords(const Value& value) {
    return isRecord(value) &&
           std::ranges::any_of(value.as<Record>()->fields, isListOfRecords, &Field::value);
}

} // namespace

void RecordWriter::writeLine(std::string_view content, const Remark* remark) {
    line("", content, remark);
}

void RecordWriter::writeKeys(const Schema& schema, const Record& record) {
    block(&schema, record, "");
}

void RecordWriter::writeItem(const Schema& schema, const Record& record) {
    // The layout goes by the kind of entity, so that setting a value never reflows its lines.
    item(&schema, record, 2, std::ranges::count(schema, Type::Group, &Property::type) > 0);
}

std::vector<RecordWriter::Entry> RecordWriter::inOrder(const Schema* schema, const Record& record) {
    std::vector<Entry> entries;
    entries.reserve(record.fields.size());
    for (const Field& field : record.fields) {
        entries.push_back({&field, schema != nullptr ? findProperty(*schema, field.key) : nullptr});
    }
    std::ranges::stable_sort(entries, {}, &Entry::property);
    return entries;
}

const Schema* RecordWriter::membersOf(const Property* property, const Record& record) const {
    return property != nullptr ? catalogue_.membersOf(*property, record) : nullptr;
}

std::string RecordWriter::flow(const Schema* schema, const Record& record) const {
    std::string text;
    for (const auto& [field, property] : inOrder(schema, record)) {
        text += (text.empty() ? "" : ", ") + scalarText(field->key) + ": " +
                flow(property, field->value);
    }
    return "{" + text + "}";
}

std::string RecordWriter::flow(const Property* property, const Value& value) const {
    if (const auto* record = value.as<Record>()) {
        return flow(membersOf(property, *record), *record);
    }
    if (const auto* items = value.as<List>()) {
        std::string text;
        for (const Value& one : *items) {
            text += (text.empty() ? "" : ", ") + flow(property, one);
        }
        return "[" + text + "]";
    }
    return plainText(value);
}

void RecordWriter::line(std::string_view lead, std::string_view content, const Remark* remark) {
    if (remark != nullptr) {
        for (const std::string& comment : remark->above) {
            text_.append(std::min(lead.size(), lead.find('-')), ' ').append(comment).append("\n");
        }
    }
    if (content.empty()) {
        return;
    }
    text_.append(lead).append(content);
    if (remark != nullptr && !remark->beside.empty()) {
        text_.append("  ").append(remark->beside);
    }
    text_ += '\n';
}

void RecordWriter::block(const Schema* schema, const Record& record, std::string lead) {
    for (const Entry& one : inOrder(schema, record)) {
        entry(one, lead);
        lead.assign(lead.size(), ' ');
    }
}

void RecordWriter::entry(const Entry& entry, const std::string& lead) {
    const Field& field = *entry.field;
    const std::string key = scalarText(field.key) + ':';
    if (isListOfRecords(field.value)) {
        line(lead, key, field.remark.get());
        for (const Value& one : *field.value.as<List>()) {
            const auto& record = std::get<Record>(one);
            const bool spread = std::ranges::any_of(record.fields, isListOfRecords, &Field::value);
            item(membersOf(entry.property, record), record, lead.size() + 2, spread);
        }
    } else if (holdsRemark(field.value) || holdsListOfRecords(field.value)) {
        const auto& record = std::get<Record>(field.value);
        line(lead, key, field.remark.get());
        block(membersOf(entry.property, record), record, std::string(lead.size() + 2, ' '));
    } else if (isBlock(field.value)) {
        const auto& text = std::get<std::string>(field.value);
        line(lead, key + ' ' + std::string(blockHeader(text)), field.remark.get());
        text_ += blockLines(text, lead.size() + 2);
    } else {
        line(lead, key + ' ' + flow(entry.property, field.value), field.remark.get());
    }
}

void RecordWriter::item(const Schema* schema, const Record& record, std::size_t indent,
                        bool spread) {
    const std::string lead = std::string(indent, ' ') + "- ";
    const std::vector<Entry> entries = inOrder(schema, record);
    // One line has room for the comments of its first key only.
    const Remark* first = entries.empty() ? nullptr : entries.front().field->remark.get();
    const bool crowded = std::ranges::any_of(record.fields, [&](const Field& field) {
        return (field.remark != nullptr && field.remark.get() != first) || holdsRemark(field.value);
    });
    if (spread || crowded || std::ranges::any_of(record.fields, isBlock, &Field::value)) {
        block(schema, record, lead);
    } else {
        line(lead, flow(schema, record), first);
    }
}

} // namespace populace
