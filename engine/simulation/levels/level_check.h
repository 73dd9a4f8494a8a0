#pragma once

#include "world/project.h"

// Warnings of a level that cannot be walked as it stands. Each names the cause and the fix.

namespace populace {

/// For a model that was just imported. Unless its units were given, it also says if they are
/// uncertain.
Diagnostics checkImportedLevel(const Mesh& mesh, bool unitsGiven);

/// For the ground's model, and for each model prop that is walkable.
Diagnostics checkLevels(const Project& project);

} // namespace populace
