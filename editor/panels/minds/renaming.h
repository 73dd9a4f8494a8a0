#pragma once

#include "schema/property_path.h"

namespace populace {

/// Updates the references to a state or a fact to a new name. An empty name removes them: a state's
/// transitions are deleted, and its children move to its parent.
void updateReferences(Record& mind, const PropertyPath& part, const std::string& name);

} // namespace populace
