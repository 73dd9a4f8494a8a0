#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace populace::net {

/// Has a writer's interface, and only measures.
struct BitCounter {
    std::size_t count = 0;

    void put(std::uint64_t /*value*/, unsigned width) { count += width; }
};

/// The lowest bit first. A width is at most 40.
struct BitWriter {
    std::string bytes;
    std::size_t count = 0;

    void put(std::uint64_t value, unsigned width) {
        std::size_t at = count / 8;
        value <<= count % 8;
        count += width;
        bytes.resize((count + 7) / 8);
        for (; value != 0; value >>= 8U, ++at) {
            bytes[at] = static_cast<char>(static_cast<unsigned char>(bytes[at]) | (value & 0xffU));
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
