#pragma once

#include "asset/asset.h"
#include "core/result.h"

#include <string_view>

namespace populace {

/// The bytes of a `.asset` file, whose layout is in docs/formats.md.
std::string encodeAsset(const Asset& asset);

/// Trusts nothing in the bytes: what it returns is safe to pose and draw.
Result<Asset> decodeAsset(std::string_view bytes);

} // namespace populace
