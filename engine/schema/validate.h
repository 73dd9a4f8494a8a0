#pragma once

#include "schema/catalogue.h"

#include <functional>

namespace populace {

/// What is wrong with a value, and what would mend it; nothing if it is good.
using ValidationError = std::optional<std::string>;

/// What a value of this property must be, such as "a number from 0 to 50 m/s".
std::string describeExpected(const Property& property);

/// Checks one plain value: not a group, and for a list one item.
ValidationError validateItem(const Property& property, const Value& value);
/// Checks that the record has the keys that it must have.
ValidationError checkRequiredKeys(const Schema& schema, const Record& record);
/// The message for a key that is not in the schema.
std::string unknownKeyMessage(const Schema& schema, std::string_view key);

/// Checks a record all the way down.
ValidationError validateRecord(const Schema& schema, const Record& record,
                               const Catalogue& catalogue);

/// Calls `visit` for each text of a valid record that is not empty, all the way down.
void forEachText(const Schema& schema, const Record& record, const Catalogue& catalogue,
                 const std::function<void(const Property&, const std::string&)>& visit);

} // namespace populace
