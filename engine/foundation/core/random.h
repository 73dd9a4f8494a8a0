#pragma once

#include <cstdint>
#include <string_view>

namespace populace {

/// Spreads every bit of a number over all 64 (the finaliser of SplitMix64).
constexpr std::uint64_t mixBits(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

/// A random number that depends only on the path of keys that led to it, such as seed, agent,
/// purpose and tick. With no state to advance, no draw can disturb another.
class Random {
public:
    constexpr Random() = default;
    constexpr explicit Random(std::uint64_t seed) : key_(mixBits(seed + golden)) {}

    constexpr Random operator[](std::uint64_t index) const { return Random(key_ ^ mixBits(index)); }

    constexpr Random operator[](std::string_view name) const {
        std::uint64_t digest = golden;
        for (const char letter : name) {
            digest = (digest ^ static_cast<unsigned char>(letter)) * 0x100000001b3U;
        }
        return (*this)[digest];
    }

    constexpr std::uint64_t bits() const { return key_; }
    /// From 0 up to, but not including, 1.
    constexpr float unit() const { return static_cast<float>(key_ >> 40U) * 0x1p-24F; }
    constexpr float between(float low, float high) const { return low + (high - low) * unit(); }

private:
    static constexpr std::uint64_t golden = 0x9e3779b97f4a7c15U;
    std::uint64_t key_ = 0;
};

} // namespace populace
