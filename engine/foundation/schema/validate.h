#pragma once

#include "schema/catalogue.h"

#include <functional>

namespace populace {

/// A message that says what is wrong with a value and how to fix it. Empty if the value is valid.
using ValidationError = std::optional<std::string>;

/// What a value of this property must be, such as "a number from 0 to 50 m/s".
std::string describeExpected(const Property& property);

/// Checks one plain value: not a group, and for a list one item.
ValidationError validateItem(const Property& property, const Value& value);
/// Checks that the record has the keys that it must have.
ValidationError checkRequiredKeys(const Schema& schema, const Record& record);
/// The message for a key that is not in the schema.
std::string unknownKeyMessage(const Schema& schema, std::string_view key);

/// Validates a record recursively.
ValidationError validateRecord(const Schema& schema, const Record& record,
                               const Catalogue& catalogue);

/// Calls `visit` for each non-empty text of a valid record, recursively.
void forEachText(const Schema& schema, const Record& record, const Catalogue& catalogue,
                 const std::function<void(const Property&, const std::string&)>& visit);

} // namespace populace
