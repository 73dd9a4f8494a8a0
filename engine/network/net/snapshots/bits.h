#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace populace::net {

/// Has a writer's interface, and keeps only the count and the first 64 bits.
struct BitCounter {
    std::uint64_t first = 0;
    std::size_t count = 0;

    void put(std::uint64_t value, unsigned width) {
        first |= count < 64 ? value << count : 0;
        count += width;
    }
};

/// The lowest bit first. A width is at most 56.
struct BitWriter {
    std::string bytes;
    std::size_t count = 0;

    void put(std::uint64_t value, unsigned width) {
        if (const std::size_t used = count % 8; used != 0) {
            bytes.back() =
                static_cast<char>(static_cast<unsigned char>(bytes.back()) | value << used);
            value >>= 8 - used;
        }
        for (count += width; 8 * bytes.size() < count; value >>= 8U) {
            bytes.push_back(static_cast<char>(value));
        }
    }
};

struct BitReader {
    std::string_view bytes;
    std::size_t count = 0;
    bool ok = true;

    /// Returns zeros once the bits have run out.
    std::uint64_t get(unsigned width) {
        ok = ok && count + width <= 8 * bytes.size();
        std::uint64_t window = 0;
        if (ok) {
            bytes.copy(reinterpret_cast<char*>(&window), sizeof window, count / 8);
            window >>= count % 8;
            count += width;
        }
        return window & ((std::uint64_t{1} << width) - 1);
    }
};

// Exponential Golomb codes: a number below 2^order takes order + 1 bits, and each doubling two
// more.

void writeGolomb(auto& writer, std::uint32_t number, unsigned order) {
    const std::uint64_t shifted = number + (std::uint64_t{1} << order);
    const auto width = static_cast<unsigned>(std::bit_width(shifted)) - 1;
    writer.put(std::uint64_t{1} << (width - order), width - order + 1);
    writer.put(shifted - (std::uint64_t{1} << width), width);
}

inline std::uint32_t readGolomb(BitReader& reader, unsigned order) {
    unsigned width = order;
    while (reader.get(1) == 0 && reader.ok) {
        reader.ok = ++width <= 32;
    }
    return static_cast<std::uint32_t>((std::uint64_t{1} << width) + reader.get(width) -
                                      (std::uint64_t{1} << order));
}

/// Zigzag encoding: 0, -1, 1, -2 and so on become 0, 1, 2, 3.
constexpr std::uint32_t zigzagEncode(std::int32_t number) {
    return (static_cast<std::uint32_t>(number) << 1U) ^ static_cast<std::uint32_t>(number >> 31);
}

constexpr std::int32_t zigzagDecode(std::uint32_t number) {
    return static_cast<std::int32_t>((number >> 1U) ^ (0U - (number & 1U)));
}

} // namespace populace::net
