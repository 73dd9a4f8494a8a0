#include "navigation/coarse_search.h"

#include <queue>

namespace populace {

FlowField flowFieldTo(const NavMesh& mesh, std::uint32_t goalCluster, const TravelRules& rules) {
    FlowField field{std::vector<FlowField::Step>(mesh.clusters().size())};
    const Cluster& goal = mesh.clusters()[goalCluster];
    field.steps[goalCluster] = {
        goalCluster, 0,
        atHeight(onGround(goal.bounds.centre()), mesh.polygon(goal.polygons.front()).corners[0].y)};
    using Entry = std::pair<float, std::uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    open.emplace(0, goalCluster);
    while (!open.empty()) {
        const auto [cost, index] = open.top();
        open.pop();
        const FlowField::Step here = field.steps[index];
        if (cost > here.cost) {
            continue;
        }
        const Cluster& cluster = mesh.clusters()[index];
        for (const auto& [other, outward, portal] : cluster.edges) {
            const bool isLink = portal.link != noLink;
            if (outward || (isLink && !rules.takesLinks)) {
                continue;
            }
            const Vec3 entry =
                isLink ? portal.left
                       : atHeight(closestOnSegment(onGround(here.exit), onGround(portal.right),
                                                   onGround(portal.left)),
                                  (portal.right.y + portal.left.y) / 2);
            constexpr float perCluster = 0.01F; // Of ways that cost alike, the plainest is taken.
            const float through = cost + perCluster + portal.linkCost +
                                  rules.costOf(entry, here.exit, cluster.costClass);
            if (through < field.steps[other].cost) {
                field.steps[other] = {index, through, isLink ? portal.right : entry};
                open.emplace(through, other);
            }
        }
    }
    return field;
}

} // namespace populace
