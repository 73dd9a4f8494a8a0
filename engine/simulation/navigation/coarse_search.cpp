#include "navigation/coarse_search.h"

#include <queue>

namespace populace {

FlowField::FlowField(const NavMesh& mesh, std::uint32_t goalCluster, const TravelRules& rules,
                     float horizon)
    : stepIndices_(mesh.clusters().size()) {
    const Cluster& goal = mesh.clusters()[goalCluster];
    setStep(goalCluster, {goalCluster, 0,
                          atHeight(onGround(goal.bounds.centre()),
                                   mesh.polygon(goal.polygons.front()).corners[0].y)});
    using Entry = std::pair<float, std::uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    open.emplace(0, goalCluster);
    while (!open.empty()) {
        const auto [cost, index] = open.top();
        open.pop();
        const Step here = stepFrom(index);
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
            if (through >= stepFrom(other).cost) {
                continue;
            }
            if (through > horizon) {
                complete_ = false;
            } else {
                setStep(other, {index, through, isLink ? portal.right : entry});
                open.emplace(through, other);
            }
        }
    }
}

void FlowField::setStep(std::uint32_t cluster, const Step& step) {
    if (stepIndices_[cluster] == 0) {
        stepIndices_[cluster] = static_cast<std::uint32_t>(steps_.size());
        steps_.emplace_back();
    }
    steps_[stepIndices_[cluster]] = step;
}

} // namespace populace
