#pragma once

#include "world/project.h"

// Warnings of a level that cannot be walked as it stands. Each names the cause and the fix.

namespace populace {

/// For a model that was just imported.
Diagnostics checkImportedLevel(const Mesh& mesh);

/// For the ground's model, and for each model prop that is walkable.
Diagnostics checkLevels(const Project& project);

} // namespace populace
