#pragma once

#include "asset/asset.h"
#include "net/bundles/blob_store.h"

// A character that a visitor brings. It travels as a stored asset, which holds no code.

namespace populace::net {

constexpr std::uint32_t maxAvatarSize = 8 << 20;

/// The `Appearance::wears` value for an avatar. No id in a world has that form.
std::string avatarIdOf(const Blob& avatar);
std::optional<Blob> parseAvatarId(std::string_view wears);

/// Decodes untrusted bytes, and rejects an avatar that would be too costly for everyone who sees
/// it.
Result<Asset> decodeAvatar(std::string_view bytes);

/// A visitor's own stored asset, with its largest textures halved for as long as it is too large
/// for an avatar.
std::string withTexturesToFit(std::string bytes);

} // namespace populace::net
