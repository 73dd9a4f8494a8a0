#pragma once

#include "schema/validate.h"
#include "world/world.h"

namespace populace {

/// A species, then the one that it extends, and so on. It is empty for an unknown id.
std::vector<const Record*> inheritanceChain(const World& world, const std::string& species);

/// Says so if a species extends itself, through however many others.
ValidationError validateInheritance(const World& world, const std::string& species);

/// The ids of all that extend a species, the nearest kin first.
std::vector<std::string> descendantsOf(const World& world, const std::string& species);

/// All that a species hands down, as if it had set every value itself.
Record inheritedValues(const World& world, const std::string& species);

} // namespace populace
