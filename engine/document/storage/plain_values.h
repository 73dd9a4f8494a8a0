#pragma once

#include "schema/property.h"
#include "storage/yaml_tree.h"

// Converts plain values to and from YAML.

namespace populace {

/// Parses a node as this property's value, without validating it. A node of the wrong form gives a
/// value that fails validation.
Value plainValue(const Property& property, const Node& node);

/// A text, in quotes only if a YAML reader could take it for something else.
std::string scalarText(std::string_view text);

/// Formats a node on one line, in YAML's flow style.
std::string flowText(const Node& node);

/// A value's text after its anchor, or its alias instead. `marker` is `&name`, `*name` or empty.
std::string withMarker(std::string_view marker, std::string text);

/// Formats any value but a list or a record.
std::string plainText(const Value& value);

} // namespace populace
