#pragma once

#include "asset/asset.h"
#include "net/parcels/blob_store.h"

// A character that a visitor brings. It travels as a stored asset, which holds no code.

namespace populace::net {

constexpr std::uint32_t maxAvatarSize = 8 << 20;

/// What a `Appearance` wears for it. No id in a world is like that.
std::string avatarIdOf(const Blob& avatar);
std::optional<Blob> parseAvatarId(std::string_view wears);

/// Trusts nothing in the bytes, and refuses one that would weigh on everyone who sees it.
Result<Asset> decodeAvatar(std::string_view bytes);

} // namespace populace::net
