#pragma once

#include "spatial/area.h"

#include <span>
#include <vector>

namespace populace {

/// A uniform grid that finds static objects by the cells that their areas touch.
class AreaIndex {
public:
    AreaIndex() = default;
    AreaIndex(std::span<const Area> areas, float minCellSize);

    /// The things whose areas may hold the point.
    std::span<const std::uint32_t> at(Vec2 point) const {
        if (!bounds_.contains(point)) {
            return {};
        }
        const glm::uvec2 cell = cellOf(point);
        return inCells(cell.y, cell.x, cell.x);
    }

    /// Replaces `found` with the things whose areas may overlap this one, in no useful order.
    void query(const Area& area, std::vector<std::uint32_t>& found) const;

    /// Whether `test` holds for any object within `reach` of a segment. It may test one twice.
    bool anyAlong(Vec2 from, Vec2 to, float reach, const auto& test) const {
        const Area span = Area::spanning(from, to).widened(reach);
        if (!bounds_.overlaps(span)) {
            return false;
        }
        // In cells. A level line is tilted a little, so that it too leaves each row somewhere.
        const Vec2 start = ((from.y < to.y ? from : to) - bounds_.low) * cellsPerMetre_;
        const Vec2 end = ((from.y < to.y ? to : from) - bounds_.low) * cellsPerMetre_;
        const float margin = (reach + 0.01F) * cellsPerMetre_;
        const float perRow = 1 / std::max(end.y - start.y, tiny);
        const auto crossing = [&](std::uint32_t edge, float beyond) {
            const float share = (static_cast<float>(edge) + beyond - start.y) * perRow;
            return start.x + (end.x - start.x) * std::min(std::max(share, 0.F), 1.F);
        };
        for (std::uint32_t row = cellOf(span.low).y, last = cellOf(span.high).y; row <= last;
             ++row) {
            const float enters = crossing(row, -margin);
            const float leaves = crossing(row + 1, margin);
            for (const std::uint32_t thing :
                 inCells(row, cellAlong(std::min(enters, leaves) - margin, counts_.x),
                         cellAlong(std::max(enters, leaves) + margin, counts_.x))) {
                if (test(thing)) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    [[gnu::always_inline]] glm::uvec2 cellOf(Vec2 point) const {
        const Vec2 at = (point - bounds_.low) * cellsPerMetre_;
        return {cellAlong(at.x, counts_.x), cellAlong(at.y, counts_.y)};
    }
    std::span<const std::uint32_t> inCells(std::uint32_t row, std::uint32_t first,
                                           std::uint32_t last) const {
        const std::uint32_t* starts = &starts_[row * counts_.x];
        return {things_.data() + starts[first], things_.data() + starts[last + 1]};
    }

    Area bounds_;
    float cellsPerMetre_ = 0;
    glm::uvec2 counts_{1};
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> things_;
    std::vector<std::uint8_t>
        firsts_; ///< For each entry, whether it is in its thing's first row and column.
};

} // namespace populace
