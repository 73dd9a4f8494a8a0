#include "net/bundles/custom_avatar.h"

#include "asset/asset_file.h"
#include "asset/images.h"
#include "core/language.h"

#include <fmt/core.h>

#include <charconv>

namespace populace::net {
namespace {

constexpr std::size_t maxUnpackedSize = std::size_t{96} << 20U;
constexpr std::size_t maxAvatarTriangles = 150'000;

} // namespace

std::string avatarIdOf(const Blob& avatar) {
    return fmt::format("\t{}{}", toHex(avatar.digest), avatar.size);
}

std::optional<Blob> parseAvatarId(std::string_view wears) {
    constexpr std::size_t sizeAt = 1 + 2 * sizeof(Digest);
    if (wears.size() <= sizeAt) {
        return std::nullopt;
    }
    Blob blob{digestFromHex(wears.substr(1, sizeAt - 1)).value_or(Digest())};
    std::from_chars(wears.begin() + sizeAt, wears.end(), blob.size);
    return avatarIdOf(blob) == wears && blob.size > 0 ? std::optional(blob) : std::nullopt;
}

std::string withTexturesToFit(std::string bytes) {
    const auto fits = [&] {
        return bytes.size() <= maxAvatarSize && assetContentSize(bytes) <= maxUnpackedSize;
    };
    Result<Asset> asset = fits() ? Diagnostics() : decodeAsset(bytes);
    constexpr std::size_t fewestTexels = std::size_t{256} * 256;
    for (std::size_t texels = maxUnpackedSize / 8; asset && !fits() && texels > fewestTexels;
         texels /= 2) {
        if (shrinkImages(asset->images, texels)) {
            bytes = encodeAsset(*asset);
        }
    }
    return bytes;
}

Result<Asset> decodeAvatar(std::string_view bytes) {
    auto asset =
        bytes.size() <= maxAvatarSize ? decodeAsset(bytes, maxUnpackedSize) : Diagnostics();
    if (!asset || asset->mesh.triangles.empty() ||
        asset->mesh.triangles.size() > maxAvatarTriangles) {
        return error(phrase("an avatar must be a figure of at most {} triangles, which takes "
                            "at most {} MB stored and {} MB unpacked",
                            maxAvatarTriangles, maxAvatarSize >> 20U, maxUnpackedSize >> 20U));
    }
    return asset;
}

} // namespace populace::net
