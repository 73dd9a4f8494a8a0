#pragma once

#include "storage/attach_comments.h"

// The comments that the fields of records hold.

namespace populace {

bool containsComments(const Value& value);
Value withoutComments(Value value);

/// Keeps each item's comments on it after the items of a list have been rewritten in place.
void keepItemComments(Field& field, const Value& before);

/// The same comments as lines above.
SharedComments allAbove(const SharedComments& comments);

/// The comments of a field that is written on one line: those inside it go above.
SharedComments commentsOnOneLine(const Field& field);
/// The same for an item of a list, whose own comments are on its first field.
SharedComments commentsOnOneLine(const Record& item);

} // namespace populace
