#include "retarget/skeleton.h"

#include "core/text.h"
#include "retarget/joint_names.h"

namespace populace {
namespace {

constexpr std::ptrdiff_t minFigureJoints = 15; ///< Joints.

/// Such as `kneeIK.l`, `ik_foot_root` or `heel_ctrl`.
bool isNamedControl(const Joint& joint) {
    const std::string name = lowerCase(joint.name);
    return joint.name.find("IK") != std::string::npos || name.starts_with("ik_") ||
           name.find("_ik") != std::string::npos || nameContains(joint, {"control", "ctrl"});
}

/// For each joint, whether it and all below it are a rigger's controls, whose chains can outreach
/// the limbs. If too few joints are left, those so named are the figure itself.
std::vector<bool> findControls(const Rig& rig) {
    std::vector<bool> controls(rig.size(), true);
    for (std::size_t joint = rig.size(); joint-- > 0;) {
        const int parent = rig[joint].parent;
        const bool isTip = rig[joint].tip && parent != noJoint;
        controls[joint] = controls[joint] &&
                          isNamedControl(rig[isTip ? static_cast<std::size_t>(parent) : joint]);
        if (!controls[joint] && parent != noJoint) {
            controls[static_cast<std::size_t>(parent)] = false;
        }
    }
    return std::ssize(rig) - std::ranges::count(controls, true) < minFigureJoints
               ? std::vector<bool>(rig.size())
               : controls;
}

} // namespace

Skeleton::Skeleton(const Rig& rig, const PoseSamples& poseSamples) {
    const std::vector<bool> controls = findControls(rig);
    for (std::size_t joint = 0; joint < rig.size(); ++joint) {
        const bool root = rig[joint].parent == noJoint;
        const std::size_t parent = root ? joint : static_cast<std::size_t>(rig[joint].parent);
        parents_.push_back(parent);
        roots_.push_back(root ? joint : roots_[parent]);
        const float length = controls[joint] ? 0 : poseSamples.meanDistance(parent, joint);
        depths_.push_back(root ? 0 : depths_[parent] + length);
        bones_.push_back(
            root ? 0 : bones_[parent] + (depths_.back() > 1.001F * depths_[parent] ? 1 : 0));
    }
}

std::size_t Skeleton::commonAncestor(std::size_t a, std::size_t b) const {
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
            // Counting only what lies below a fork ignores a root joint that carries the root
            // motion.
            float beyond = roots_[joint] == roots_[ends.front()] ? depths_[joint] : 0;
            for (const std::size_t end : ends) {
                // A lone bone, however long, is more likely a rigger's helper than a limb.
                const std::size_t base = commonAncestor(joint, end);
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
