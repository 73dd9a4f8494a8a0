#pragma once

#include "asset/asset.h"
#include "core/result.h"
#include "world/operations.h"

namespace populace::cli {

/// A part of an imported file that a world lists by itself.
struct AssetPart {
    Kind kind = Kind::Clip;
    /// Sets a clip apart from the rest of its file. Empty for what goes by the file's own name.
    std::string name;
    Asset asset;
};

/// The sound, model or character, and then each clip that a humanoid can dance.
Result<std::vector<AssetPart>> splitAsset(Asset asset);

} // namespace populace::cli
