#include "truncation.h"

#include <cstdint>

namespace populace::sounds {
namespace {

std::size_t byteAt(std::string_view bytes, std::size_t at) {
    return at < bytes.size() ? static_cast<std::uint8_t>(bytes[at]) : 0;
}

std::size_t sizeAt(std::string_view bytes, std::size_t at) {
    return byteAt(bytes, at) | byteAt(bytes, at + 1) << 8U | byteAt(bytes, at + 2) << 16U |
           byteAt(bytes, at + 3) << 24U;
}

bool wavIsTruncated(std::string_view bytes) {
    constexpr std::size_t chunkHeader = 8;
    // A recorder that writes to a pipe cannot know the size, and states about 2 or 4 GB.
    constexpr std::size_t notKnown = 0x7fff0000;
    for (std::size_t at = 12; at + chunkHeader <= bytes.size();) {
        const std::size_t size = sizeAt(bytes, at + 4);
        if (bytes.substr(at, 4) == "data") {
            return size < notKnown && at + chunkHeader + size > bytes.size();
        }
        at += chunkHeader + size + size % 2;
    }
    return false;
}

bool oggIsTruncated(std::string_view bytes) {
    constexpr std::size_t pageHeader = 27;
    constexpr std::size_t lastPageFlag = 4;
    bool ended = false;
    while (bytes.starts_with("OggS")) {
        const std::size_t segments = byteAt(bytes, pageHeader - 1);
        std::size_t size = pageHeader + segments;
        for (std::size_t i = 0; i < segments; ++i) {
            size += byteAt(bytes, pageHeader + i);
        }
        if (size > bytes.size()) {
            return true;
        }
        ended = (byteAt(bytes, 5) & lastPageFlag) != 0;
        bytes.remove_prefix(size);
    }
    return !ended;
}

} // namespace

bool isTruncated(std::string_view bytes) {
    return (bytes.starts_with("RIFF") && wavIsTruncated(bytes)) ||
           (bytes.starts_with("OggS") && oggIsTruncated(bytes));
}

} // namespace populace::sounds
