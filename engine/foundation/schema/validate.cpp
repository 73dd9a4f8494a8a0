#include "schema/validate.h"

#include "core/colour.h"
#include "core/encoding.h"
#include "core/language.h"
#include "core/overloaded.h"
#include "core/text.h"

#include <cmath>
#include <span>

namespace populace {
namespace {

std::vector<std::string> keysOf(const auto& rows) {
    std::vector<std::string> keys;
    keys.reserve(rows.size());
    for (const auto& row : rows) {
        keys.push_back(row.key);
    }
    return keys;
}

bool isValidItem(const Property& property, const Value& value) {
    const auto within = [&](double number) {
        return number >= property.limits.min && number <= property.limits.max;
    };
    const Type type = property.type;
    return std::visit(
        Overloaded{[&](bool) { return type == Type::Flag; },
                   [&](double number) {
                       return within(number) &&
                              (type == Type::Number ||
                               (type == Type::Integer && number == std::floor(number)));
                   },
                   [&](const Range& range) {
                       return type == Type::Number && within(range.min) && within(range.max);
                   },
                   [&](const std::string& text) {
                       if (type == Type::Text) {
                           return isUtf8(text) && !(property.required && trimmed(text).empty());
                       }
                       return type == Type::Colour ? parseColour(text).has_value()
                                                   : findName(property, text) != nullptr;
                   },
                   [&](const glm::dvec2& at) {
                       return type == Type::Pair && within(at.x) && within(at.y);
                   },
                   [&](const glm::dvec3& at) {
                       return type == Type::Triple && within(at.x) && within(at.y) && within(at.z);
                   },
                   [](const auto&) { return false; }},
        value);
}

std::span<const Value> itemsOf(const Value& value) {
    const auto* list = value.as<List>();
    return list != nullptr ? std::span<const Value>(*list) : std::span(&value, 1);
}

ValidationError validateValue(const Property& property, const Value& value,
                              const Catalogue& catalogue) {
    if (property.list != (value.as<List>() != nullptr)) {
        return property.list ? say("'{}' must be a list", property.key)
                             : say("'{}' must not be a list", property.key);
    }
    const bool hasKeys = property.type == Type::Group || property.type == Type::Extension;
    for (const Value& item : itemsOf(value)) {
        const auto* record = item.as<Record>();
        ValidationError fault;
        if (record == nullptr || !hasKeys) {
            fault = validateItem(property, item);
        } else if (const Schema* members = catalogue.membersOf(property, *record)) {
            fault = validateRecord(*members, *record, catalogue);
        } else if (record->text(kindKey).empty()) {
            fault = say("'{}' needs a '{}'", property.key, kindKey);
        }
        if (fault) {
            return fault;
        }
    }
    return std::nullopt;
}

} // namespace

std::string describeExpected(const Property& property) {
    const std::string least = formatNumber(property.limits.min);
    const std::string most =
        formatNumber(property.limits.max) + (property.unit.empty() ? "" : " ") + property.unit;
    std::string names = anyOf(keysOf(property.names));
    switch (property.type) {
    case Type::Flag:
        return say("true or false");
    case Type::Integer:
        return say("a whole number from {} to {}", least, most);
    case Type::Number:
        return names.empty() ? say("a number from {} to {}", least, most)
                             : say("a number from {} to {}, or {}", least, most, names);
    case Type::Choice:
        return names;
    case Type::Text:
        return property.required ? say("a text that is not empty") : say("a text");
    case Type::Colour:
        return say("a colour in quotes, such as \"#c85a3c\"");
    case Type::Pair:
        return say("two numbers [x, z], each from {} to {}", least, most);
    case Type::Triple:
        return say("three numbers [x, y, z], each from {} to {}", least, most);
    case Type::Group:
    case Type::Extension:
        break;
    }
    return say("a group of keys, such as {key: value}");
}

ValidationError validateItem(const Property& property, const Value& value) {
    if (!isValidItem(property, value)) {
        std::string found;
        if (const auto* number = value.as<double>()) {
            found = formatNumber(*number);
        } else if (const auto* text = value.as<std::string>(); text != nullptr && !text->empty()) {
            found = inQuotes(*text);
        }
        return found.empty() ? say("'{}' must be {}", property.key, describeExpected(property))
                             : say("'{}' must be {}, not {}", property.key,
                                   describeExpected(property), found);
    }
    if (const auto* range = value.as<Range>(); range != nullptr && range->min > range->max) {
        return say("the range of '{}' has its min above its max; swap them", property.key);
    }
    return std::nullopt;
}

ValidationError checkRequiredKeys(const Schema& schema, const Record& record) {
    for (const Property& property : schema) {
        if (property.required && record.find(property.key) == nullptr) {
            return say("'{}' is missing; add it, as {}", property.key, describeExpected(property));
        }
    }
    return std::nullopt;
}

std::string unknownKeyMessage(const Schema& schema, std::string_view key) {
    const std::vector<std::string> keys = keysOf(schema);
    if (const auto meant = closestMatch(key, keys)) {
        return say("there is no key {} here; did you mean '{}'?", inQuotes(key), *meant);
    }
    return say("there is no key {} here; the keys are {}", inQuotes(key), allOf(keys));
}

ValidationError validateRecord(const Schema& schema, const Record& record,
                               const Catalogue& catalogue) {
    for (const Field& field : record.fields) {
        const Property* property = findProperty(schema, field.key);
        if (property == nullptr) {
            return unknownKeyMessage(schema, field.key);
        }
        if (ValidationError fault = validateValue(*property, field.value, catalogue)) {
            return fault;
        }
    }
    return checkRequiredKeys(schema, record);
}

void forEachText(const Schema& schema, const Record& record, const Catalogue& catalogue,
                 const std::function<void(const Property&, const std::string&)>& visit) {
    for (const Field& field : record.fields) {
        const Property& property = *findProperty(schema, field.key);
        for (const Value& item : itemsOf(field.value)) {
            if (const auto* group = item.as<Record>()) {
                if (const Schema* members = catalogue.membersOf(property, *group)) {
                    forEachText(*members, *group, catalogue, visit);
                }
            } else if (property.type == Type::Text && !std::get<std::string>(item).empty()) {
                visit(property, std::get<std::string>(item));
            }
        }
    }
}

} // namespace populace
