#include "enclosure.h"

// The gaps between fences are closed one by one, narrowest first. The one that completes a ring
// round the point is its widest way out. A ring goes round the point if it crosses a ray from the
// point an odd number of times.

namespace populace::roles {
namespace {

struct Span {
    std::size_t first = 0;
    std::size_t second = 0;
    Vec2 from{0}; ///< On the first fence's middle line.
    Vec2 to{0};
    float width = 0;
};

Span spanBetween(std::span<const Fence> fences, std::size_t first, std::size_t second) {
    const Fence& a = fences[first];
    const Fence& b = fences[second];
    const std::array<std::pair<Vec2, Vec2>, 4> candidates{
        {{a.from, closestOnSegment(a.from, b.from, b.to)},
         {a.to, closestOnSegment(a.to, b.from, b.to)},
         {closestOnSegment(b.from, a.from, a.to), b.from},
         {closestOnSegment(b.to, a.from, a.to), b.to}}};
    auto [from, to] = std::ranges::min(
        candidates, {}, [](const auto& ends) { return lengthSquared(ends.first - ends.second); });
    const float before = cross(b.to - b.from, a.from - b.from);
    const float after = cross(b.to - b.from, a.to - b.from);
    if (before * after < 0 &&
        cross(a.to - a.from, b.from - a.from) * cross(a.to - a.from, b.to - a.from) < 0) {
        from = to = glm::mix(a.from, a.to, before / (before - after));
    }
    return {first, second, from, to, glm::distance(from, to) - a.radius - b.radius};
}

bool crossesRay(Vec2 point, Vec2 from, Vec2 to) {
    return (from.y > point.y) != (to.y > point.y) &&
           (cross(to - from, point - from) > 0) == (to.y > from.y);
}

/// Union-find over fences, which also tracks whether the joins between two cross the ray an odd
/// number of times.
class ParityUnionFind {
public:
    explicit ParityUnionFind(std::size_t count) : links_(count) {}

    /// Returns whether this join completes an odd ring.
    bool join(std::size_t a, std::size_t b, bool odd) {
        const std::size_t first = rootOf(a, odd);
        const std::size_t second = rootOf(b, odd);
        if (first != second) {
            links_[first] = {second, odd};
        }
        return first == second && odd;
    }

private:
    std::size_t rootOf(std::size_t fence, bool& odd) const {
        for (; links_[fence]; fence = links_[fence]->first) {
            odd = odd != links_[fence]->second;
        }
        return fence;
    }

    std::vector<std::optional<std::pair<std::size_t, bool>>> links_;
};

} // namespace

std::optional<Gap> widestWayOut(Vec2 point, std::span<const Fence> fences, float wideOpen) {
    std::vector<Span> spans;
    for (std::size_t first = 0; first < fences.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            if (const Span span = spanBetween(fences, first, second); span.width < wideOpen) {
                spans.push_back(span);
            }
        }
    }
    std::ranges::stable_sort(spans, {}, &Span::width);

    ParityUnionFind groups(fences.size());
    for (const Span& span : spans) {
        // A join is counted from the start of one fence to the start of the other.
        const bool odd = (crossesRay(point, fences[span.first].from, span.from) !=
                          crossesRay(point, span.from, span.to)) !=
                         crossesRay(point, span.to, fences[span.second].from);
        if (groups.join(span.first, span.second, odd)) {
            return Gap{std::max(span.width, 0.F), (span.from + span.to) / 2.F};
        }
    }
    return std::nullopt;
}

} // namespace populace::roles
