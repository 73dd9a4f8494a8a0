#pragma once

#include "asset/asset.h"
#include "core/result.h"
#include "sdk/plugins.h"
#include "world/operations.h"

namespace populace::cli {

/// A part of an imported file that becomes a separate asset of the world.
struct AssetPart {
    Kind kind = Kind::Clip;
    /// Distinguishes a clip from the rest of its file. Empty for the part that takes the file's own
    /// name.
    std::string name;
    Asset asset;
};

/// Reads a file, and turns a human figure to face +Z.
/// Only a figure that is no animal is checked against an avatar's conventions. A
/// static model may have its origin anywhere.
Result<Asset> readAndCheck(const std::filesystem::path& file, const ReadOptions& reading,
                           const Plugins& plugins);

/// Splits a file into its sound, model or character, followed by each clip that a humanoid can
/// play.
Result<std::vector<AssetPart>> splitAsset(Asset asset);

} // namespace populace::cli
