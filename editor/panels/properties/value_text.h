#pragma once

#include "schema/property.h"

#include <QString>

// How numbers, ranges and names are typed in a sheet.

namespace populace {

QString shownText(const Property& property, const Value& value);

/// Takes `1.4`, `1,4`, `1.1 to 1.6`, `1.1..1.6` and the row's names. Anything else comes back as
/// text, for the document to refuse with its reason.
Value typedValue(const Property& property, const QString& text);

/// What `*0.8`, `/2`, `+2` or `+-2` makes of a number, or of both ends of a range. None for any
/// other text or value.
std::optional<Value> adjustedValue(const Value& value, const QString& text);

} // namespace populace
