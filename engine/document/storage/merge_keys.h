#pragma once

#include "schema/value.h"

#include <set>

namespace populace {

/// Gives a record a merge key for these groups, and removes the keys that they supply with the same
/// value. `ownKeys` stay, and so do keys with comments. The record must have every key of each
/// group.
void addMergeKey(Record& record, const std::vector<Record>& groups,
                 const std::set<std::string>& ownKeys, bool isListItem);

} // namespace populace
