#include "schema/value.h"

#include <algorithm>
#include <utility>

namespace populace {

const Value* Record::find(std::string_view key) const {
    const auto found = std::ranges::find(fields, key, &Field::key);
    return found == fields.end() ? nullptr : &found->value;
}

Value* Record::find(std::string_view key) {
    return const_cast<Value*>(std::as_const(*this).find(key));
}

const std::string& Record::text(std::string_view key) const {
    static const std::string none;
    const Value* value = find(key);
    return value != nullptr && value->as<std::string>() != nullptr ? *value->as<std::string>()
                                                                   : none;
}

void Record::set(std::string_view key, Value value) {
    if (Value* present = find(key)) {
        *present = std::move(value);
    } else {
        fields.push_back({std::string(key), std::move(value)});
    }
}

void Record::erase(std::string_view key) {
    std::erase_if(fields, [&](const Field& field) { return field.key == key; });
}

bool Record::operator==(const Record& other) const {
    return fields.size() == other.fields.size() &&
           std::ranges::all_of(fields, [&](const Field& field) {
               const Value* theirs = other.find(field.key);
               return theirs != nullptr && *theirs == field.value;
           });
}

bool Value::operator==(const Value& other) const {
    return static_cast<const variant&>(*this) == static_cast<const variant&>(other);
}

} // namespace populace
