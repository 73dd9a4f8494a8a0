#pragma once

#include "asset/asset.h"
#include "core/result.h"

#include <filesystem>

namespace populace {

/// A kind of file that can be imported.
struct Format {
    std::string name;                  ///< For a file dialog, such as "BVH motion capture".
    std::vector<std::string> suffixes; ///< In lower case, with the dot.
    /// Reads a file without changing it. Anything that it fixes is reported in a warning. The
    /// caller adds the file's name to diagnostics.
    Result<Asset> (*read)(const std::filesystem::path& file) = nullptr;
};

} // namespace populace
