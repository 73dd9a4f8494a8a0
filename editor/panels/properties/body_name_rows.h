#pragma once

#include "panels/properties/value_editors.h"
#include "world/project.h"

// The rows that name a material, part, joint or morph target of a body.
namespace populace {

bool namesPartOfBody(const Property& property);

/// The names in the bodies that the targets wear or, for a character's own entry, in that one.
QStringList bodyNamesFor(const Property& property, const Project& project,
                         std::span<const EditTarget> editTargets);

/// A list of the names that it is shown, in which any other can be typed too.
ValueEditor bodyNameEditor(const CommitCallback& commit);

/// What a new entry of a list of looks starts with, so that it has an effect at once. None for any
/// other list.
std::optional<Record> newLooksEntry(const Project& project, const EditTarget& editTarget,
                                    const Property& list);

/// The colour that a palette of this length is given next.
Value newPaletteColour(std::size_t index);

} // namespace populace
