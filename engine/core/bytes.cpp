#include "core/bytes.h"

#include <zstd.h>

#include <memory>

namespace populace {

std::string compressed(std::string_view content, std::string_view earlier) {
    constexpr int widestWindow = 27;
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> packer(ZSTD_createCCtx(),
                                                                      ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(packer.get(), ZSTD_c_checksumFlag, 1);
    if (!earlier.empty()) {
        ZSTD_CCtx_setParameter(packer.get(), ZSTD_c_windowLog, widestWindow);
        ZSTD_CCtx_setParameter(packer.get(), ZSTD_c_enableLongDistanceMatching, 1);
        ZSTD_CCtx_refPrefix(packer.get(), earlier.data(), earlier.size());
    }
    std::string frame(ZSTD_compressBound(content.size()), 0);
    frame.resize(
        ZSTD_compress2(packer.get(), frame.data(), frame.size(), content.data(), content.size()));
    return frame;
}

std::size_t decompressedSize(std::string_view frame) {
    const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    return size == ZSTD_CONTENTSIZE_ERROR || size == ZSTD_CONTENTSIZE_UNKNOWN ? 0 : size;
}

std::optional<std::string> decompressed(std::string_view frame, std::size_t largest,
                                        std::string_view earlier) {
    const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    // No frame packs tighter than this, so memory is not spent on a size that cannot be true.
    constexpr std::size_t tightest = ZSTD_BLOCKSIZE_MAX / 4;
    if (size > largest || size / tightest > frame.size()) {
        return std::nullopt;
    }
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> unpacker(ZSTD_createDCtx(),
                                                                        ZSTD_freeDCtx);
    ZSTD_DCtx_refPrefix(unpacker.get(), earlier.data(), earlier.size());
    std::string content(size, 0);
    const bool whole = ZSTD_decompressDCtx(unpacker.get(), content.data(), size, frame.data(),
                                           frame.size()) == size;
    return whole ? std::optional(std::move(content)) : std::nullopt;
}

} // namespace populace
