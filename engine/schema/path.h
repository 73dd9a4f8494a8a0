#pragma once

#include "schema/value.h"

#include <optional>
#include <span>

namespace populace {

/// The way to a value inside a record: keys of groups and indices of lists.
using PathSegment = std::variant<std::string, std::size_t>;
using PropertyPath = std::vector<PathSegment>;

PropertyPath operator/(PropertyPath path, PathSegment step);

/// Null where the author set nothing.
const Value* valueAt(const Record& record, std::span<const PathSegment> path);

/// Sets a value, making the groups and lists on the way. An index past the end appends.
void setAt(Record& record, std::span<const PathSegment> path, Value value);

/// Takes a value out, and with it any group that is then empty.
void eraseAt(Record& record, std::span<const PathSegment> path);

} // namespace populace
