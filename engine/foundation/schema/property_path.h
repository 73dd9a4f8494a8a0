#pragma once

#include "schema/value.h"

#include <optional>
#include <span>

namespace populace {

/// One segment of the path to a value inside a record: a group's key or a list's index.
using PathSegment = std::variant<std::string, std::size_t>;
using PropertyPath = std::vector<PathSegment>;

PropertyPath operator/(PropertyPath path, PathSegment step);

/// Null where the author set nothing.
const Value* valueAt(const Record& record, std::span<const PathSegment> path);

/// Sets a value, creating any missing groups and lists. An index past the end appends.
void setAt(Record& record, std::span<const PathSegment> path, Value value);

/// Removes a value, and any group that this leaves empty.
void eraseAt(Record& record, std::span<const PathSegment> path);

} // namespace populace
