#pragma once

#include "document/document.h"
#include "document/edit_target.h"

// Which imported files a world uses, and giving them to species.

namespace populace {

/// Whether it is a character, or a model with a skin and clips of its own, such as an animal.
bool isFigure(const Project& project, Handle asset);
/// Makes an inhabitant or a species wear a figure. A creature keeps the height that it was made at.
void setFigure(Record& traits, const Project& project, const std::string& figure);

/// Adds a species that wears a figure, and a population of it.
void addPopulationOf(Document& document, Handle figure, const Vec3& point, float heading);
/// Adds an entry to the accessories of a species, unless one has that model already.
void addAccessory(EditTarget& species, const Record& entry);
/// Figures join the mix of bodies that each species draws from, and other models become
/// accessories.
Transaction dressSpecies(const Document& document, const Selections& species,
                         const Selections& assets);

/// The assets that nothing refers to, but for other such assets.
Selections unusedAssets(const World& world, const Catalogue& catalogue);

} // namespace populace
