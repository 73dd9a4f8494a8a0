#pragma once

#include "document/document.h"

// Choosing which imported character a person wears.

namespace populace {

/// Whether it is an inhabitant or a species that walks as a humanoid.
bool canWearCharacter(const Document& document, const Selection& selection);

/// Gives people one character, in place of any mix. An empty id means the stock body. With no id,
/// they inherit theirs again.
Transaction wearCharacter(const World& world, const Selections& people,
                          const std::optional<std::string>& character);

/// Leaves out of a person's mix the characters whose heads are so large that they would overlap a
/// dance partner's. `species` has the values that it inherits. A mix of only such bodies is kept.
void avoidLargeHeads(Record& person, const Record& species, const Project& project);

} // namespace populace
