#include "box_grid.h"

#include <bit>
#include <numeric>

namespace populace::forces {
namespace {

constexpr std::size_t maxCellsPerBox = 64;
constexpr float minCellSize = 0.1F;

} // namespace

bool BoxGrid::forBuckets(const Aabb& box, std::size_t most, const auto& visit) const {
    const Vec2 low = glm::floor(onGround(box.low) * perMetre_);
    const Vec2 high = glm::floor(onGround(box.high) * perMetre_);
    if ((high.x - low.x + 1) * (high.y - low.y + 1) > static_cast<float>(most)) {
        return false;
    }
    for (auto z = static_cast<int>(low.y); z <= static_cast<int>(high.y); ++z) {
        for (auto x = static_cast<int>(low.x); x <= static_cast<int>(high.x); ++x) {
            visit((static_cast<std::uint32_t>(z) * 0x9e3779b1U + static_cast<std::uint32_t>(x)) &
                  mask_);
        }
    }
    return true;
}

BoxGrid::BoxGrid(std::vector<Aabb> boxes) : boxes_(std::move(boxes)) {
    if (boxes_.empty()) {
        return;
    }
    std::vector<float> widths(boxes_.size());
    std::ranges::transform(boxes_, widths.begin(), [](const Aabb& box) {
        return std::max(box.high.x - box.low.x, box.high.z - box.low.z);
    });
    const auto middle = widths.begin() + std::ssize(widths) / 2;
    std::ranges::nth_element(widths, middle);
    perMetre_ = 1 / std::max(3 * *middle, minCellSize);
    mask_ = std::bit_ceil(static_cast<std::uint32_t>(2 * boxes_.size())) - 1;

    starts_.assign(mask_ + 2, 0);
    for (std::uint32_t i = 0; i < boxes_.size(); ++i) {
        if (!forBuckets(boxes_[i], maxCellsPerBox,
                        [&](std::uint32_t bucket) { ++starts_[bucket]; })) {
            large_.push_back(i);
        }
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    for (std::uint32_t i = 0; i < boxes_.size(); ++i) {
        forBuckets(boxes_[i], maxCellsPerBox,
                   [&](std::uint32_t bucket) { entries_[--starts_[bucket]] = i; });
    }
}

void BoxGrid::find(const Aabb& box, std::vector<std::uint32_t>& found) const {
    const auto consider = [&](const Aabb& other) {
        if (other.overlaps(box)) {
            found.push_back(other.mover);
        }
    };
    const bool searched = forBuckets(box, boxes_.size(), [&](std::uint32_t bucket) {
        for (std::uint32_t i = starts_[bucket]; i < starts_[bucket + 1]; ++i) {
            consider(boxes_[entries_[i]]);
        }
    });
    if (!searched) {
        std::ranges::for_each(boxes_, consider);
        return;
    }
    for (const std::uint32_t index : large_) {
        consider(boxes_[index]);
    }
}

} // namespace populace::forces
