#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Binary files. A layout is one function for both directions, given a writer or a reader.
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

/// Trusts nothing in its bytes. Once they fall short or make no sense, it is no longer `ok`.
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

/// One zstd frame with a checksum. Whatever it shares with `dictionary` takes next to no room.
std::string compressed(std::string_view content, std::string_view dictionary = {});

/// What a frame says that it will come to, or 0 if it is no frame.
std::size_t decompressedSize(std::string_view frame);

/// None if it is damaged, or would be larger than `maxSize`. `dictionary` must be the same again.
std::optional<std::string> decompressed(std::string_view frame, std::size_t maxSize,
                                        std::string_view dictionary = {});

} // namespace populace
