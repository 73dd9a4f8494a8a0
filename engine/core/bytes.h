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
    void text(std::string_view letters) {
        count(letters, 1);
        bytes += letters;
    }
};

/// Trusts nothing in its bytes. Once they fall short or make no sense, it is no longer `sound`.
struct ByteReader {
    std::string_view bytes;
    bool sound = true;

    template <class Number>
    void number(Number& value) {
        if (bytes.size() < sizeof value) {
            sound = false;
            return;
        }
        bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
        bytes.remove_prefix(sizeof value);
        if constexpr (std::is_floating_point_v<Number>) {
            sound = sound && std::abs(value) < 1e12;
        }
    }
    void count(auto& items, std::size_t leastBytesEach) {
        std::uint32_t size = 0;
        number(size);
        sound = sound && size * leastBytesEach <= bytes.size();
        items.resize(sound ? size : 0);
    }
    void flag(bool& value) {
        std::uint8_t byte = 0;
        number(byte);
        value = byte != 0;
    }
    void text(std::string& letters) {
        count(letters, 1);
        bytes.remove_prefix(bytes.copy(letters.data(), letters.size()));
    }
};

/// One zstd frame with a checksum. Whatever it shares with `earlier` takes next to no room.
std::string compressed(std::string_view content, std::string_view earlier = {});

/// What a frame says that it will come to, or 0 if it is no frame.
std::size_t decompressedSize(std::string_view frame);

/// None if it is damaged, or would be larger than `largest`. `earlier` must be the same again.
std::optional<std::string> decompressed(std::string_view frame, std::size_t largest,
                                        std::string_view earlier = {});

} // namespace populace
