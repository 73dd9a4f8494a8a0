#pragma once

#include "schema/property.h"
#include "storage/yaml_tree.h"

// How values are spelt in YAML, in both directions.

namespace populace {

/// The value that a node spells for this property. It has not been checked yet, and where the
/// node has the wrong form altogether, it is one that no check will pass.
Value plainValue(const Property& property, const Node& node);

/// A text, in quotes only if a YAML reader could take it for something else.
std::string scalarText(std::string_view text);

/// A node on one line.
std::string flowText(const Node& node);

/// Any value but a list or a record.
std::string plainText(const Value& value);

} // namespace populace
