#pragma once

#include "schema/value.h"

// One YAML node may be read in several ways: as a point or a range by one of its aliases, and as
// raw text by a missing plugin's.

namespace populace {

/// The list or group that a point, a range or a missing plugin's value is written as. Any other
/// value is returned as it is.
Value structureOf(const Value& value);

/// Whether the YAML of one value can stand for the other.
bool readsAlike(const Value& one, const Value& other);

} // namespace populace
