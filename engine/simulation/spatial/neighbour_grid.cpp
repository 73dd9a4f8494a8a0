#include "spatial/neighbour_grid.h"

#include <numeric>

namespace populace {
namespace {

/// Narrow cells keep a range close to the query's reach. Tall strips keep a SIMD block compact.
constexpr Vec2 minCellSize{1, 5};

} // namespace

void NeighbourGrid::sort(std::span<const Point> points, std::uint32_t layers) {
    layers_ = layers;
    bounds_ = {};
    for (const Point& point : points) {
        bounds_.expandTo(point.position);
    }
    owners_.resize(points.size());
    if (points.empty()) {
        rows_ = 0;
        return;
    }
    // Strips then lie within the bands of ground that take turns in a tick.
    bounds_.low.y = std::floor(bounds_.low.y / bandDepth) * bandDepth;
    // Cells grow until there are not many more of them than points.
    for (cellsPerMetre_ = 1.F / minCellSize;; cellsPerMetre_ /= 2) {
        const glm::uvec2 counts(bounds_.size() * cellsPerMetre_ + 1.F);
        columns_ = counts.x;
        rows_ = counts.y;
        if (std::size_t{columns_} * strips() <= 4 * points.size() + 64) {
            break;
        }
    }

    starts_.assign(columns_ * strips() + 2, 0);
    cells_.resize(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 at = (points[i].position - bounds_.low) * cellsPerMetre_;
        cells_[i] = (points[i].layer * rows_ + cellAlong(at.y, rows_)) * columns_ +
                    cellAlong(at.x, columns_);
        ++starts_[cells_[i] + 2];
    }
    // A counting sort. Counts are offset by two, so each entry is first its cell's write cursor and
    // then the next cell's start.
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (std::size_t i = 0; i < points.size(); ++i) {
        owners_[starts_[cells_[i] + 1]++] = points[i].owner;
    }
}

void NeighbourGrid::rangesNear(const Area& area, float reach, const Area& within,
                               std::vector<SlotRange>& runs, LayerRange layers) const {
    runs.clear();
    if (!bounds_.overlaps(within)) {
        return;
    }
    const Area local{area.low - bounds_.low, area.high - bounds_.low};
    const Area limit{within.low - bounds_.low, within.high - bounds_.low};
    const float stripDepth = 1 / cellsPerMetre_.y;
    const std::uint32_t first = cellAlong(limit.low.y * cellsPerMetre_.y, rows_);
    const std::uint32_t rows = cellAlong(limit.high.y * cellsPerMetre_.y, rows_) + 1 - first;
    const std::uint32_t layerCount = std::min(layers.last, layers_ - 1) + 1 - layers.first;
    runs.resize(layerCount * rows);
    for (std::uint32_t row = 0; row < rows; ++row) {
        const float edge = static_cast<float>(first + row) * stripDepth;
        const float across =
            std::max(std::max(edge - local.high.y, local.low.y - edge - stripDepth), 0.F);
        const float along = std::sqrt(std::abs(square(reach + slack) - square(across)));
        const std::uint32_t left =
            cellAlong(std::max(local.low.x - along, limit.low.x) * cellsPerMetre_.x, columns_);
        const std::uint32_t right =
            cellAlong(std::min(local.high.x + along, limit.high.x) * cellsPerMetre_.x, columns_) +
            1;
        for (std::uint32_t layer = 0; layer < layerCount; ++layer) {
            const std::uint32_t* starts = startsOf(layers.first + layer, first + row);
            runs[layer * rows + row] = {starts[left], std::max(starts[left], starts[right])};
        }
    }
}

} // namespace populace
