#include "replay/crowd_field.h"

#include "spatial/scenery.h"

#include <utility>

namespace populace {
namespace {

/// What one sample adds to one cell.
struct CellShare {
    std::pair<int, int> cell;
    float height = 0;
    float weight = 0; ///< In 1/m². Those of one sample add up to one person.
    const CrowdSample* sample = nullptr;
};

Vec2 middleOfCell(std::pair<int, int> cell) {
    return (Vec2(cell.first, cell.second) + 0.5F) * CrowdCell::side;
}

/// The quadratic B-spline, which spreads a sample over three cells in each direction.
float splineWeight(float offset) {
    const float cells = std::abs(offset) / CrowdCell::side;
    return (cells < 0.5F ? 0.75F - square(cells) : square(1.5F - cells) / 2) / CrowdCell::side;
}

/// In the order of their cells, and within a cell from the lowest up.
std::vector<CellShare> sharesOf(std::span<const CrowdSample> samples) {
    std::vector<CellShare> shares;
    shares.reserve(9 * samples.size());
    for (const CrowdSample& sample : samples) {
        const glm::ivec2 own = glm::floor(onGround(sample.feet) / CrowdCell::side);
        for (int i = 0; i < 9; ++i) {
            const std::pair cell(own.x + i % 3 - 1, own.y + i / 3 - 1);
            const Vec2 offset = middleOfCell(cell) - onGround(sample.feet);
            shares.push_back(
                {cell, sample.feet.y, splineWeight(offset.x) * splineWeight(offset.y), &sample});
        }
    }
    std::ranges::sort(shares, {},
                      [](const CellShare& share) { return std::pair(share.cell, share.height); });
    return shares;
}

CrowdCell sumOfShares(std::span<const CellShare> shares, const CrowdSample& nearest) {
    CrowdCell cell{atHeight(middleOfCell(shares.front().cell), nearest.feet.y)};
    Vec2 net(0);
    for (const CellShare& share : shares) {
        const float distance = glm::distance(onGround(share.sample->feet), onGround(cell.middle));
        cell.samples += distance <= CrowdCell::reach ? 1 : 0;
        cell.density += share.weight;
        cell.flow += share.weight * glm::length(share.sample->velocity);
        net += share.weight * share.sample->velocity;
    }
    cell.bothWays = glm::length(net) < cell.flow / 2;
    cell.direction = unitOr(cell.bothWays ? nearest.velocity : net, Vec2(0));
    return cell;
}

} // namespace

std::vector<CrowdCell> crowdFieldOf(std::span<const CrowdSample> samples, const Scenery& scenery,
                                    bool (*wanted)(const CrowdCell&)) {
    constexpr float betweenFloors = 1.5F;
    const std::vector<CellShare> shares = sharesOf(samples);
    std::vector<CrowdCell> cells;
    for (auto first = shares.begin(); first != shares.end();) {
        auto end = std::next(first);
        while (end != shares.end() && end->cell == first->cell &&
               end->height - std::prev(end)->height < betweenFloors) {
            ++end;
        }
        const std::span together(std::exchange(first, end), end);
        const CrowdSample& nearest = *std::ranges::max(together, {}, &CellShare::weight).sample;
        CrowdCell cell = sumOfShares(together, nearest);
        if (!wanted(cell)) {
            continue;
        }
        const Vec2 offset = glm::abs(onGround(cell.middle - nearest.feet));
        const auto height = scenery.heightAfter({nearest.feet, 0.01F, 1}, onGround(cell.middle));
        // A cell that someone stands in is kept even if its middle is in a wall.
        if (height || std::max(offset.x, offset.y) <= CrowdCell::side / 2) {
            cell.middle.y = height.value_or(cell.middle.y);
            cells.push_back(cell);
        }
    }
    return cells;
}

} // namespace populace
