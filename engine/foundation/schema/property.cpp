#include "schema/property.h"

#include "core/text.h"

#include <algorithm>

namespace populace {

const Property* findProperty(const Schema& schema, std::string_view key) {
    const auto found = std::ranges::find(schema, key, &Property::key);
    return found == schema.end() ? nullptr : &*found;
}

const Name* findName(const Row& row, std::string_view word) {
    const auto found = std::ranges::find_if(
        row.names, [&](const Name& name) { return equalsIgnoringCase(name.key, word); });
    return found == row.names.end() ? nullptr : &*found;
}

double numberOf(const Row& row, const Value& value, Random random) {
    if (const auto* range = value.as<Range>()) {
        return range->min + (range->max - range->min) * random.unit();
    }
    if (const auto* word = value.as<std::string>()) {
        return findName(row, *word)->number;
    }
    return std::get<double>(value);
}

void assignRecord(void* owner, const Schema& schema, const Record& record, Random random) {
    for (const Field& field : record.fields) {
        if (const Property* property = findProperty(schema, field.key)) {
            property->assign(owner, *property, field.value, random[field.key]);
        }
    }
}

Record captureRecord(const void* owner, const Schema& schema) {
    Record record;
    for (const Property& property : schema) {
        if (auto value = property.capture(owner, property)) {
            record.set(property.key, std::move(*value));
        }
    }
    return record;
}

} // namespace populace
