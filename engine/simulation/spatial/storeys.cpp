#include "spatial/storeys.h"

namespace populace {

void Storeys::divide(std::span<const float> heights) {
    constexpr float bandHeight = 0.5F;
    constexpr std::uint32_t maxBands = 1000;
    constexpr std::uint32_t leastOnBusyFloor = 100;
    tops_.clear();
    if (heights.size() < 2 * leastOnBusyFloor) {
        return;
    }
    // A histogram, with an empty band at each end. Round heights lie in the middle of a band.
    const float base = (std::floor(std::ranges::min(heights) / bandHeight) - 2.5F) * bandHeight;
    std::array<std::uint32_t, maxBands + 2> counts{};
    for (const float height : heights) {
        ++counts.at(cellAlong((height - base) / bandHeight, maxBands));
    }
    const auto topOf = [&](std::uint32_t band) {
        return base + static_cast<float>(band + 1) * bandHeight;
    };
    for (std::uint32_t band = 2; band < maxBands; ++band) {
        if (counts.at(band) >= leastOnBusyFloor &&
            counts.at(band) > 4 * std::max(counts.at(band - 2), counts.at(band + 2))) {
            tops_.insert(tops_.end(), {topOf(band - 1), topOf(band)});
        }
    }
    tops_.erase(std::ranges::unique(tops_).begin(), tops_.end());
    // Whoever is below the lowest busy floor or above the highest joins its layer.
    tops_ =
        tops_.size() < 4 ? std::vector<float>() : std::vector(tops_.begin() + 1, tops_.end() - 1);
}

} // namespace populace
