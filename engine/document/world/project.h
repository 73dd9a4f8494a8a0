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
    /// Of each entity in the file as it was read, by serial.
    std::vector<SourceLocation> locations;
    std::map<std::string, SourceLocation> textLocations; ///< Of each forces text in that file.
    std::optional<std::uint64_t> fileDigest;             ///< Of the bytes that it was read from.
};

/// Gives each diagnostic that names an entity the file and line of that entity.
Diagnostics withLocations(Diagnostics diagnostics, const Project& project);

} // namespace populace
