#pragma once

#include "core/result.h"
#include "schema/catalogue.h"
#include "world/entities.h"
#include "world/project.h"

namespace populace {

/// Whether a relative path stays inside its base folder.
bool staysInside(const std::filesystem::path& file);

/// The world file that a path means: itself, or the `world.yaml` in it if it is a folder.
std::filesystem::path worldFileAt(const std::filesystem::path& path);

/// Tells versions of a world's file apart.
std::uint64_t digestOfFile(std::string_view bytes);

/// Reads a world and its assets. A missing asset is only a warning.
Result<Project> loadProject(const std::filesystem::path& path, const Catalogue& catalogue);

/// Loads the assets that the world lists. `loaded` is a cache, keyed by file.
Diagnostics loadAssets(Project& project, Assets& loaded);

/// Saves the world as `file`. If that is in another folder, its assets are copied there first.
Status saveProject(const Project& project, const std::filesystem::path& file,
                   const Catalogue& catalogue);

/// Reads one stored asset, by the name that the world has for it.
Result<Asset> readAsset(const std::filesystem::path& worldFile, const std::filesystem::path& file);

/// Stores an asset beside a world, named by a hash of its content, so that it replaces nothing that
/// the world or its undo history needs. Returns the name to put in the world.
Result<std::string> storeAsset(const std::filesystem::path& worldFile, const std::string& stem,
                               const Asset& asset);

} // namespace populace
