#pragma once

#include "asset/asset.h"
#include "core/result.h"

#include <filesystem>

namespace populace {

/// A kind of file that holds motion alone, read with a skeleton file that the user names.
struct MotionFormat {
    std::vector<std::string> suffixes; ///< In lower case, with the dot.
    /// As `Format::read`.
    Result<Asset> (*read)(const std::filesystem::path& motion,
                          const std::filesystem::path& skeleton) = nullptr;
};

} // namespace populace
