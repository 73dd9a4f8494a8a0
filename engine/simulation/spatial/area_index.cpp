#include "spatial/area_index.h"

#include <numeric>

namespace populace {
namespace {

constexpr unsigned firstRow = 1;
constexpr unsigned firstColumn = 2;

} // namespace

AreaIndex::AreaIndex(std::span<const Area> areas, float minCellSize) {
    if (areas.empty()) {
        return;
    }
    for (const Area& area : areas) {
        bounds_.expandTo(area.low);
        bounds_.expandTo(area.high);
    }
    // Cells grow until neither they nor the entries of large areas take much memory.
    constexpr float maxCellsAcross = 512;
    const auto entriesAt = [&](float cellsPerMetre) {
        return std::accumulate(areas.begin(), areas.end(), 0.0, [&](double sum, const Area& area) {
            return sum + (area.size().x * cellsPerMetre + 1) * (area.size().y * cellsPerMetre + 1);
        });
    };
    cellsPerMetre_ = 1 / std::max({minCellSize, bounds_.size().x / maxCellsAcross,
                                   bounds_.size().y / maxCellsAcross});
    while (entriesAt(cellsPerMetre_) > 4e6 + 8.0 * static_cast<double>(areas.size())) {
        cellsPerMetre_ /= 2;
    }
    counts_ = glm::uvec2(bounds_.size() * cellsPerMetre_ + 1.F);

    const auto forEachEntry = [&](const auto& visit) {
        for (std::uint32_t thing = 0; thing < areas.size(); ++thing) {
            const glm::uvec2 low = cellOf(areas[thing].low);
            const glm::uvec2 high = cellOf(areas[thing].high);
            for (std::uint32_t row = low.y; row <= high.y; ++row) {
                for (std::uint32_t column = low.x; column <= high.x; ++column) {
                    visit(row * counts_.x + column, thing,
                          (row == low.y ? firstRow : 0) | (column == low.x ? firstColumn : 0));
                }
            }
        }
    };
    starts_.assign(counts_.x * counts_.y + 2, 0);
    forEachEntry([&](std::uint32_t cell, auto...) { ++starts_[cell + 2]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    things_.resize(starts_.back());
    firsts_.resize(starts_.back());
    forEachEntry([&](std::uint32_t cell, std::uint32_t thing, unsigned firsts) {
        firsts_[starts_[cell + 1]] = static_cast<std::uint8_t>(firsts);
        things_[starts_[cell + 1]++] = thing;
    });
}

void AreaIndex::query(const Area& area, std::vector<std::uint32_t>& found) const {
    found.clear();
    if (!bounds_.overlaps(area)) {
        return;
    }
    const glm::uvec2 low = cellOf(area.low);
    const glm::uvec2 high = cellOf(area.high);
    std::size_t entries = 0;
    for (std::uint32_t row = low.y; row <= high.y; ++row) {
        entries += inCells(row, low.x, high.x).size();
    }
    found.resize(entries);
    // Each thing is kept only at the first of its cells that the area covers.
    std::size_t kept = 0;
    for (std::uint32_t row = low.y; row <= high.y; ++row) {
        const std::uint32_t* starts = &starts_[row * counts_.x];
        const std::uint32_t secondColumn = starts[low.x + 1];
        for (std::uint32_t entry = starts[low.x], end = starts[high.x + 1]; entry < end; ++entry) {
            const unsigned firsts = firsts_[entry] | (row == low.y ? firstRow : 0) |
                                    (entry < secondColumn ? firstColumn : 0);
            found[kept] = things_[entry];
            kept += firsts == (firstRow | firstColumn) ? 1 : 0;
        }
    }
    found.resize(kept);
}

} // namespace populace
