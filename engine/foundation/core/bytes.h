#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Binary serialization. Each layout is one function that serves both directions, given a writer or
// a reader.
namespace populace {

static_assert(std::endian::native == std::endian::little);

struct ByteWriter {
    std::string bytes;

    template <class Number>
    void number(Number value) {
        bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    }
    void count(const auto& items, std::size_t /*leastBytesEach*/) {
        number(static_cast<std::uint32_t>(items.size()));
    }
    void flag(bool value) { number(static_cast<std::uint8_t>(value)); }
    void text(std::string_view chars) {
        count(chars, 1);
        bytes += chars;
    }
};

/// Reads untrusted bytes. `ok` becomes false once they run out or hold an invalid value.
struct ByteReader {
    std::string_view bytes;
    bool ok = true;

    template <class Number>
    void number(Number& value) {
        if (bytes.size() < sizeof value) {
            ok = false;
            return;
        }
        bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
        bytes.remove_prefix(sizeof value);
        if constexpr (std::is_floating_point_v<Number>) {
            ok = ok && std::abs(value) < 1e12;
        }
    }
    void count(auto& items, std::size_t minBytesEach) {
        std::uint32_t size = 0;
        number(size);
        ok = ok && size * minBytesEach <= bytes.size();
        items.resize(ok ? size : 0);
    }
    void flag(bool& value) {
        std::uint8_t byte = 0;
        number(byte);
        value = byte != 0;
    }
    void text(std::string& chars) {
        count(chars, 1);
        bytes.remove_prefix(bytes.copy(chars.data(), chars.size()));
    }
};

/// Compresses to one zstd frame with a checksum. Content shared with `dictionary` takes almost no
/// space.
std::string compressed(std::string_view content, std::string_view dictionary = {});

/// The content size that a zstd frame declares, or 0 if it is not a frame.
std::size_t decompressedSize(std::string_view frame);

/// Returns nothing if the frame is damaged or would exceed `maxSize`. `dictionary` must be the one
/// that it was compressed with.
std::optional<std::string> decompressed(std::string_view frame, std::size_t maxSize,
                                        std::string_view dictionary = {});

} // namespace populace
