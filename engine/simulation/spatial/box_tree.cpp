#include "spatial/box_tree.h"

#include <numeric>

namespace populace {
namespace {

constexpr std::size_t maxLeafSize = 4;

int longestAxisOf(const BoundingBox& box) {
    const Vec3 size = box.size();
    return size.x >= size.y && size.x >= size.z ? 0 : size.z >= size.y ? 2 : 1;
}

} // namespace

BoxTree::BoxTree(std::span<const BoundingBox> boxes) : things_(boxes.size()) {
    std::iota(things_.begin(), things_.end(), 0);
    if (!boxes.empty()) {
        addNode(boxes, things_);
    }
}

void BoxTree::addNode(std::span<const BoundingBox> boxes, std::span<std::uint32_t> things) {
    BoundingBox whole;
    BoundingBox centres;
    for (const std::uint32_t thing : things) {
        whole.add(boxes[thing]);
        centres.add(boxes[thing].centre());
    }
    const std::size_t node = nodes_.size();
    if (things.size() <= maxLeafSize) {
        nodes_.push_back({whole, static_cast<std::uint32_t>(things.data() - things_.data()),
                          static_cast<std::uint32_t>(things.size())});
        return;
    }
    nodes_.push_back({whole});
    // A few large things, such as floors, would swell every box that they shared with small ones.
    const int longest = longestAxisOf(whole);
    const auto large = std::ranges::partition(things, [&](std::uint32_t thing) {
        return boxes[thing].size()[longest] <= whole.size()[longest] / 2;
    });
    std::size_t half = things.size() - large.size();
    if (large.empty() || half < things.size() / 4) {
        const int axis = longestAxisOf(centres);
        half = things.size() / 2;
        std::ranges::nth_element(
            things, things.begin() + static_cast<std::ptrdiff_t>(half), {},
            [&](std::uint32_t thing) { return boxes[thing].low[axis] + boxes[thing].high[axis]; });
    }
    addNode(boxes, things.first(half));
    addNode(boxes, things.subspan(half));
    nodes_[node].next = static_cast<std::uint32_t>(nodes_.size());
}

} // namespace populace
