#pragma once

#include "core/result.h"
#include "world/entities.h"
#include "world/project.h"
#include "world/transaction.h"

// Decides whether an imported file is new to a world, or a new version of one of its entries.

namespace populace {

/// The `sourceFolder` of a file. It is never an absolute path, nor names the folders above both.
std::string sourceFolderOf(const std::filesystem::path& source,
                           const std::filesystem::path& worldFile);

enum class Replace : bool {
    SameSource, ///< Only an entry from the same folder, or one with no folder and the same content.
    SameName,   ///< Else the one entry with that file name, from wherever.
};

struct AssetImport {
    Transaction transaction; ///< Its one edit is the entry.
    bool replaces = false;
};

/// `entry` names an asset that is already stored. One that replaces an entry keeps that entry's id
/// and settings, and warns of any that no longer fit.
Result<AssetImport> importAsset(const Project& project, Kind kind, const AssetEntry& entry,
                                Replace replace = Replace::SameSource);

/// Points one entry at the stored asset and the source of `entry`.
Result<AssetImport> replaceAsset(const Project& project, Handle handle, const AssetEntry& entry);

} // namespace populace
