#pragma once

#include "schema/path.h"

namespace populace {

/// Makes what refers to a state or a fact use a new name. With an empty one, the references go: a
/// state's transitions with them, while its children move out to its parent.
void updateReferences(Record& mind, const PropertyPath& part, const std::string& name);

} // namespace populace
