#pragma once

#include "asset/asset.h"
#include "core/result.h"

#include <string_view>

namespace populace {

/// Once it is decompressed.
constexpr std::size_t maxAssetContentSize = std::size_t{1} << 30U;

/// The bytes of a `.asset` file, whose layout is in docs/formats.md.
std::string encodeAsset(const Asset& asset);

/// What the bytes say that they will come to, without decompressing them.
std::size_t assetContentSize(std::string_view bytes);

/// Trusts nothing in the bytes: what it returns is safe to pose and draw.
Result<Asset> decodeAsset(std::string_view bytes, std::size_t maxSize = maxAssetContentSize);

} // namespace populace
