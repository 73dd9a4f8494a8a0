#pragma once

#include "world/project.h"
#include "world/update_references.h"

// Updates the files beside a world when a save has renamed its entities. A visit needs no update,
// since it names only its own visitors.

namespace populace {

/// The renames since the project's file was written. Call it before the save. It is empty for a
/// world with no scenarios, whose file then need not be read.
Renaming unsavedRenames(const Project& project, const Catalogue& catalogue);

/// Puts the new ids in the scenarios and the memory of the world that was saved as `file`. A file
/// that needs no change, or does not parse, is not written. Returns the errors of writing.
Diagnostics followRenames(const World& world, const std::filesystem::path& file,
                          const Renaming& renaming);

} // namespace populace
