#pragma once

#include "asset/asset.h"
#include "core/diagnostic.h"
#include "world/world.h"

#include <filesystem>

namespace populace {

/// A world with its assets, and where it came from.
struct Project {
    std::filesystem::path file; ///< Empty until it is first saved.
    World world;
    Assets assets;
    std::vector<SourceLocation>
        locations; ///< Where each entity stood when the file was read, by serial.
    std::map<std::string, SourceLocation> textLocations; ///< Where each text of forces began then.
};

/// Gives each diagnostic that names an entity the file and line of that entity.
Diagnostics withLocations(Diagnostics diagnostics, const Project& project);

} // namespace populace
