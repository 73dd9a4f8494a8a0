#pragma once

#include "asset/asset.h"
#include "core/result.h"

#include <string_view>

namespace populace {

/// The limit on an asset's decompressed size.
constexpr std::size_t maxAssetContentSize = std::size_t{1} << 30U;

/// The bytes of a `.asset` file, whose layout is in docs/formats.md.
std::string encodeAsset(const Asset& asset);

/// The decompressed size that the bytes declare, without decompressing them.
std::size_t assetContentSize(std::string_view bytes);

/// Decodes untrusted bytes. The result is validated, and safe to pose and draw.
Result<Asset> decodeAsset(std::string_view bytes, std::size_t maxSize = maxAssetContentSize);

} // namespace populace
