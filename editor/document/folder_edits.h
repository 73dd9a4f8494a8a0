#pragma once

#include "document/selection.h"
#include "world/transaction.h"

namespace populace {

/// Whether entities of a kind can be in a folder.
bool goesInFolders(Kind kind);
/// Empty if it is in none. A population's member is where the population is.
const std::string& folderOf(const World& world, Handle handle);
Selections contentsOfFolder(const World& world, const std::string& folder);
/// The stem and the lowest number that no folder has with it, such as "Café 2".
std::string freeFolderName(const World& world, const std::string& stem);
/// An empty name takes them out of their folders.
Transaction moveToFolder(const World& world, const Selections& selections,
                         const std::string& folder);

} // namespace populace
