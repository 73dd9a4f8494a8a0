#include "retarget/skeleton.h"

namespace populace {

Skeleton::Skeleton(const Rig& rig, const Footage& footage) {
    for (std::size_t joint = 0; joint < rig.size(); ++joint) {
        const bool root = rig[joint].parent == noJoint;
        const std::size_t parent = root ? joint : static_cast<std::size_t>(rig[joint].parent);
        parents_.push_back(parent);
        roots_.push_back(root ? joint : roots_[parent]);
        depths_.push_back(root ? 0 : depths_[parent] + footage.meanDistance(parent, joint));
        bones_.push_back(
            root ? 0 : bones_[parent] + (depths_.back() > 1.001F * depths_[parent] ? 1 : 0));
    }
}

std::size_t Skeleton::fork(std::size_t a, std::size_t b) const {
    while (a != b && roots_[a] == roots_[b]) {
        std::size_t& later = a > b ? a : b;
        later = parents_[later];
    }
    return a;
}

std::vector<std::size_t> Skeleton::chain(std::size_t ancestor, std::size_t joint) const {
    std::vector<std::size_t> joints;
    for (; joint != ancestor && joint != parents_[joint]; joint = parents_[joint]) {
        joints.push_back(joint);
    }
    std::ranges::reverse(joints);
    return joints;
}

std::vector<std::size_t> Skeleton::extremities(std::size_t count) const {
    if (depths_.empty()) {
        return {};
    }
    std::vector<std::size_t> ends{
        static_cast<std::size_t>(std::ranges::max_element(depths_) - depths_.begin())};
    while (ends.size() < count) {
        std::size_t best = 0;
        float furthest = 0;
        for (std::size_t joint = 0; joint < depths_.size(); ++joint) {
            // Counting only what hangs below a fork leaves out a root that carries the travel.
            float beyond = roots_[joint] == roots_[ends.front()] ? depths_[joint] : 0;
            for (const std::size_t end : ends) {
                // A lone bone, however long, is more likely a rigger's helper than a limb.
                const std::size_t base = fork(joint, end);
                beyond = std::min(beyond, (depths_[joint] - depths_[base]) *
                                              (bones_[joint] - bones_[base] > 1 ? 1 : 0.1F));
            }
            if (beyond > furthest) {
                best = joint;
                furthest = beyond;
            }
        }
        if (furthest == 0) {
            break;
        }
        ends.push_back(best);
    }
    return ends;
}

} // namespace populace
