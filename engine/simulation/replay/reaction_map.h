#pragma once

#include "sdk/plugins.h"
#include "world/project.h"

namespace populace {

/// What would happen, as a world begins, if a visitor stood on each cell of one floor.
struct ReactionMap {
    struct Cell {
        bool free = false; ///< A visitor can stand there.
        /// Those with a mild feeling count, since the visitor need only turn to look at them.
        std::uint16_t come = 0;
        std::uint16_t flee = 0;
        /// One who has a role would perform within a few seconds, and would not alone.
        bool performs = false;
        float height = 0; ///< Of the floor.
    };

    Vec2 low{0};
    float side = 1;
    glm::ivec2 counts{0};
    std::vector<Cell> cells; ///< Row after row along X.

    Vec3 placeOf(std::size_t cell) const { return atHeight(middleOf(cell), cells[cell].height); }
    Vec2 middleOf(std::size_t cell) const {
        const auto index = static_cast<int>(cell);
        return low + (Vec2(index % counts.x, index / counts.x) + 0.5F) * side;
    }
};

constexpr double performsWithin = 4;

/// Maps the reactions of these agents, or with none of all agents. Each cell is on the floor that
/// is nearest to `height`.
ReactionMap reactionMapOf(const Project& project, const Plugins& plugins,
                          std::span<const std::string> agents, float height = 0);

} // namespace populace
