#pragma once

#include "core/colour.h"
#include "core/maths.h"

#include <memory>
#include <string>
#include <vector>

// What visitors build with: cubes on one grid.

namespace populace {

constexpr float blockSide = 0.5F;
constexpr std::size_t maxBlocks = 4096;
/// How far from its eyes a visitor builds, and how far from its feet it picks things up.
constexpr float buildingReach = 6;
constexpr float carryingReach = 2;

inline constexpr std::array blockColours{rgb(0xc9573f), rgb(0xe8b04a), rgb(0x6aa56b),
                                         rgb(0x4f86c6), rgb(0x8d6bb1), rgb(0x8a6642),
                                         rgb(0xf2ede4), rgb(0x4a4a50)};

using BlockCell = std::array<std::int16_t, 3>;

inline BlockCell blockCellAt(const Vec3& point) {
    const auto along = [](float metres) {
        return static_cast<std::int16_t>(std::clamp(std::floor(metres / blockSide), -3e4F, 3e4F));
    };
    return {along(point.x), along(point.y), along(point.z)};
}

/// The middle of its base.
inline Vec3 baseOf(BlockCell cell) {
    return (Vec3(cell[0], cell[1], cell[2]) + Vec3(0.5F, 0, 0.5F)) * blockSide;
}

struct BuildingBlock {
    BlockCell cell{};
    std::uint8_t colour = 0;
    std::string builder;

    auto operator<=>(const BuildingBlock&) const = default;
    auto members() { return std::tie(cell, colour, builder); }
};

/// An immutable list sorted by cell, so equal pointers mean equal blocks. It is null until the
/// first is laid.
using Blocks = std::shared_ptr<const std::vector<BuildingBlock>>;

inline const std::vector<BuildingBlock>& listOf(const Blocks& blocks) {
    static const std::vector<BuildingBlock> none;
    return blocks ? *blocks : none;
}

} // namespace populace
