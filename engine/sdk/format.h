#pragma once

#include "asset/asset.h"
#include "core/result.h"

#include <filesystem>

namespace populace {

struct ReadOptions {
    /// Further folders that the user lets a model take files from. See `SearchPath`.
    std::vector<std::filesystem::path> searchPath;
};

/// A kind of file that can be imported.
struct Format {
    std::string name;                  ///< For a file dialog, such as "BVH motion capture".
    std::vector<std::string> suffixes; ///< In lower case, with the dot.
    /// Reads a file without changing it. Anything that it fixes is reported in a warning. The
    /// caller adds the file's name to diagnostics.
    Result<Asset> (*read)(const std::filesystem::path& file) = nullptr;
    /// In place of `read`, for a format whose files name other files.
    Result<Asset> (*readWithOptions)(const std::filesystem::path& file,
                                     const ReadOptions& options) = nullptr;
};

} // namespace populace
