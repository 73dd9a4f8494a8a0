#include "core/bytes.h"

#include <zstd.h>

#include <memory>

namespace populace {

std::string compressed(std::string_view content, std::string_view dictionary) {
    constexpr int maxWindowLog = 27;
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> compressor(ZSTD_createCCtx(),
                                                                          ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(compressor.get(), ZSTD_c_checksumFlag, 1);
    if (!dictionary.empty()) {
        ZSTD_CCtx_setParameter(compressor.get(), ZSTD_c_windowLog, maxWindowLog);
        ZSTD_CCtx_setParameter(compressor.get(), ZSTD_c_enableLongDistanceMatching, 1);
        ZSTD_CCtx_refPrefix(compressor.get(), dictionary.data(), dictionary.size());
    }
    std::string frame(ZSTD_compressBound(content.size()), 0);
    frame.resize(ZSTD_compress2(compressor.get(), frame.data(), frame.size(), content.data(),
                                content.size()));
    return frame;
}

std::size_t decompressedSize(std::string_view frame) {
    const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    return size == ZSTD_CONTENTSIZE_ERROR || size == ZSTD_CONTENTSIZE_UNKNOWN ? 0 : size;
}

std::optional<std::string> decompressed(std::string_view frame, std::size_t maxSize,
                                        std::string_view dictionary) {
    const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    // No frame has a higher compression ratio, so no memory is allocated for an impossible size.
    constexpr std::size_t maxRatio = ZSTD_BLOCKSIZE_MAX / 4;
    if (size > maxSize || size / maxRatio > frame.size()) {
        return std::nullopt;
    }
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> decompressor(ZSTD_createDCtx(),
                                                                            ZSTD_freeDCtx);
    ZSTD_DCtx_refPrefix(decompressor.get(), dictionary.data(), dictionary.size());
    std::string content(size, 0);
    const bool whole = ZSTD_decompressDCtx(decompressor.get(), content.data(), size, frame.data(),
                                           frame.size()) == size;
    return whole ? std::optional(std::move(content)) : std::nullopt;
}

} // namespace populace
