#pragma once

#include "spatial/area.h"

#include <span>
#include <vector>

namespace populace {

/// The slots from `begin` up to, but not including, `end`.
struct SlotRange {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

/// A spatial grid for neighbour queries. It sorts moving points into strips along X, so that
/// neighbours lie in a few ranges of slots. The order depends only on the points and the order in
/// which they were given.
class NeighbourGrid {
public:
    struct Point {
        Vec2 position{0};
        std::uint32_t owner = 0;
    };

    void sort(std::span<const Point> points);

    /// The owner of each slot.
    std::span<const std::uint32_t> owners() const { return owners_; }
    std::uint32_t strips() const { return strips_; }
    SlotRange strip(std::uint32_t index) const {
        return {starts_[index * columns_], starts_[(index + 1) * columns_]};
    }

    /// The slots of every strip that reaches between two values of Z.
    SlotRange stripsBetween(float low, float high) const {
        const auto indexAt = [&](float z) {
            return cellAlong((z - bounds_.low.y) * cellsPerMetre_.y, strips_);
        };
        return {strip(indexAt(low - slack)).begin, strip(indexAt(high + slack)).end};
    }

    /// Replaces `runs` with ascending ranges that cover every point within `reach` of the area.
    void rangesNear(const Area& area, float reach, std::vector<SlotRange>& runs) const {
        rangesNear(area, reach, area.widened(reach + slack), runs);
    }
    /// The same, for only those points that are also `within` another area.
    void rangesNear(const Area& area, float reach, const Area& within,
                    std::vector<SlotRange>& runs) const;

    void rangesIn(const Area& area, std::vector<SlotRange>& runs) const {
        runs.clear();
        if (area.empty() || !bounds_.overlaps(area)) {
            return;
        }
        const Area cells{(area.low - bounds_.low) * cellsPerMetre_,
                         (area.high - bounds_.low) * cellsPerMetre_};
        const std::uint32_t left = cellAlong(cells.low.x, columns_);
        const std::uint32_t right = cellAlong(cells.high.x, columns_) + 1;
        for (auto index = cellAlong(cells.low.y, strips_), last = cellAlong(cells.high.y, strips_);
             index <= last; ++index) {
            runs.push_back({starts_[index * columns_ + left], starts_[index * columns_ + right]});
        }
    }

    /// The part of a range, in the strip that holds `z`, that lies within an area's X interval.
    SlotRange subrangeIn(SlotRange run, float z, const Area& area) const {
        const std::uint32_t* starts =
            &starts_[cellAlong((z - bounds_.low.y) * cellsPerMetre_.y, strips_) * columns_];
        const auto columnAt = [&](float x) {
            return cellAlong((x - bounds_.low.x) * cellsPerMetre_.x, columns_);
        };
        return {std::clamp(starts[columnAt(area.low.x)], run.begin, run.end),
                std::clamp(starts[columnAt(area.high.x) + 1], run.begin, run.end)};
    }

private:
    /// Covers rounding, so that no range ever falls short.
    static constexpr float slack = 0.01F;

    Area bounds_;
    Vec2 cellsPerMetre_{1};
    std::uint32_t columns_ = 1;
    std::uint32_t strips_ = 0;
    std::vector<std::uint32_t> starts_; ///< The first slot of each cell, strip after strip.
    std::vector<std::uint32_t> owners_;
    std::vector<std::uint32_t> cells_; ///< The cell of each point. Scratch space.
};

} // namespace populace
