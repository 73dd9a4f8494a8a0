#pragma once

#include "schema/validate.h"
#include "world/world.h"

namespace populace {

/// A species, then the one that it extends, and so on. It is empty for an unknown id.
std::vector<const Record*> inheritanceChain(const World& world, const std::string& species);

/// Reports an inheritance cycle, or a chain that is too long.
ValidationError validateInheritance(const World& world, const std::string& species);

/// Which species extend which.
class SpeciesTree {
public:
    explicit SpeciesTree(const World& world);

    /// The ids of all the species that extend this one, the nearest first.
    std::vector<std::string> descendantsOf(const std::string& species) const;

private:
    std::map<std::string, std::vector<std::string>> children_;
};

/// All the values that a species passes on, including those that it inherits.
Record inheritedValues(const World& world, const std::string& species);

} // namespace populace
