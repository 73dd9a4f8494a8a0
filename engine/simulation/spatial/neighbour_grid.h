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

/// From the first to the last, both included. By default, all.
struct LayerRange {
    std::uint32_t first = 0;
    std::uint32_t last = UINT32_MAX;
};

/// The ground is divided along Z into bands this deep, which take turns at slow work.
constexpr float bandDepth = 20;

/// A spatial grid for neighbour queries. It sorts moving points into layers, and each layer into
/// strips along X, so that neighbours lie in a few ranges of slots. The order depends only on the
/// points and the order in which they were given.
class NeighbourGrid {
public:
    struct Point {
        Vec2 position{0};
        std::uint32_t owner = 0;
        std::uint32_t layer = 0;
    };

    void sort(std::span<const Point> points, std::uint32_t layers = 1);

    /// The owner of each slot.
    std::span<const std::uint32_t> owners() const { return owners_; }
    std::uint32_t strips() const { return layers_ * rows_; }
    SlotRange strip(std::uint32_t index) const {
        return {starts_[index * columns_], starts_[(index + 1) * columns_]};
    }

    /// Whether the strips that hold `z` reach between two other values of Z.
    bool stripReaches(float z, float low, float high) const {
        return rowAt(z) >= rowAt(low - slack) && rowAt(z) <= rowAt(high + slack);
    }

    /// Replaces `runs` with ascending ranges that cover every point within `reach` of the area.
    void rangesNear(const Area& area, float reach, std::vector<SlotRange>& runs,
                    LayerRange layers = {}) const {
        rangesNear(area, reach, area.widened(reach + slack), runs, layers);
    }
    /// The same, for only those points that are also `within` another area.
    void rangesNear(const Area& area, float reach, const Area& within, std::vector<SlotRange>& runs,
                    LayerRange layers = {}) const;

    void rangesIn(const Area& area, std::vector<SlotRange>& runs, LayerRange layers = {}) const {
        runs.clear();
        if (area.empty() || !bounds_.overlaps(area)) {
            return;
        }
        const std::uint32_t left = columnAt(area.low.x);
        const std::uint32_t right = columnAt(area.high.x) + 1;
        const std::uint32_t firstRow = rowAt(area.low.y);
        const std::uint32_t lastRow = rowAt(area.high.y);
        for (auto layer = layers.first; layer <= std::min(layers.last, layers_ - 1); ++layer) {
            for (std::uint32_t row = firstRow; row <= lastRow; ++row) {
                const std::uint32_t* starts = startsOf(layer, row);
                if (starts[left] < starts[right]) {
                    runs.push_back({starts[left], starts[right]});
                }
            }
        }
    }

    /// The part of a range, in a layer's strip that holds `z`, that lies within an area's X
    /// interval.
    SlotRange subrangeIn(SlotRange run, std::uint32_t layer, float z, const Area& area) const {
        const std::uint32_t* starts = startsOf(layer, rowAt(z));
        return {std::clamp(starts[columnAt(area.low.x)], run.begin, run.end),
                std::clamp(starts[columnAt(area.high.x) + 1], run.begin, run.end)};
    }

private:
    std::uint32_t columnAt(float x) const {
        return cellAlong((x - bounds_.low.x) * cellsPerMetre_.x, columns_);
    }
    std::uint32_t rowAt(float z) const {
        return cellAlong((z - bounds_.low.y) * cellsPerMetre_.y, rows_);
    }
    const std::uint32_t* startsOf(std::uint32_t layer, std::uint32_t row) const {
        return &starts_[(layer * rows_ + row) * columns_];
    }

    /// Covers rounding, so that no range ever falls short.
    static constexpr float slack = 0.01F;

    Area bounds_;
    Vec2 cellsPerMetre_{1};
    std::uint32_t columns_ = 1;
    std::uint32_t rows_ = 0; ///< The strips of one layer.
    std::uint32_t layers_ = 1;
    std::vector<std::uint32_t> starts_; ///< The first slot of each cell, strip after strip.
    std::vector<std::uint32_t> owners_;
    std::vector<std::uint32_t> cells_; ///< The cell of each point. Scratch space.
};

} // namespace populace
