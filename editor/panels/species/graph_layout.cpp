#include "panels/species/graph_layout.h"

#include <set>

namespace populace {
namespace {

/// Leaves room for the label on an edge.
constexpr float nodeSpacing = 270;
/// Panels are wider than they are high.
constexpr Vec2 oval(1.2F, 0.85F);

} // namespace

Vec2 freePlaceNear(const NodePositions& places, Vec2 preferred) {
    for (int step = 0;; ++step) {
        const float turns = 0.07F * static_cast<float>(step);
        const Vec2 place = preferred + direction(2 * pi * turns) * oval * (turns * nodeSpacing / 4);
        if (std::ranges::none_of(places, [&](const auto& taken) {
                return glm::distance(taken.second, place) < 0.65F * nodeSpacing;
            })) {
            return place;
        }
    }
}

void placeNewNodes(NodePositions& places, std::span<const std::string> nodes) {
    const bool ring = places.empty();
    if (ring && nodes.size() > 3) {
        places[nodes.front()] = Vec2(0);
        nodes = nodes.subspan(1);
    }
    const float step = 2 * pi / static_cast<float>(std::max<std::size_t>(nodes.size(), 2));
    const float radius =
        std::max(nodeSpacing / 2 / sine(step / 2), places.empty() ? 0 : nodeSpacing);
    for (float angle = 0; const std::string& node : nodes) {
        if (!places.contains(node)) {
            const Vec2 place =
                ring ? -direction(angle) * oval * radius : freePlaceNear(places, Vec2(0));
            places[node] = place;
        }
        angle -= step;
    }
}

/// Fruchterman and Reingold's forces, with a pull to the middle that holds the unlinked together.
NodePositions forceDirectedLayout(std::span<const std::string> nodes,
                                  std::span<const GraphLink> links) {
    constexpr int rounds = 300;
    const Vec2 gravity = 0.5F / (oval * oval);
    NodePositions places;
    placeNewNodes(places, nodes);
    std::set<GraphLink> distinct;
    for (const auto& [from, to] : links) {
        if (from != to && places.contains(from) && places.contains(to)) {
            distinct.emplace(std::minmax(from, to));
        }
    }
    for (int round = 0; round < rounds; ++round) {
        NodePositions pushes;
        for (const auto& [node, place] : places) {
            Vec2& push = pushes[node] = -place * gravity;
            for (const auto& [other, there] : places) {
                push += (place - there) * square(nodeSpacing) /
                        std::max(lengthSquared(place - there), 1.F);
            }
        }
        for (const auto& [from, to] : distinct) {
            const Vec2 apart = places[to] - places[from];
            pushes[from] += apart * glm::length(apart) / nodeSpacing;
            pushes[to] -= apart * glm::length(apart) / nodeSpacing;
        }
        const float temperature = nodeSpacing / 4 * static_cast<float>(rounds - round) / rounds;
        for (auto& [node, place] : places) {
            place += unitOr(pushes[node], Vec2(0)) *
                     std::min(0.1F * glm::length(pushes[node]), temperature);
        }
    }
    return places;
}

} // namespace populace
