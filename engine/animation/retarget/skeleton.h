#pragma once

#include "retarget/pose_samples.h"

namespace populace {

/// A rig as a tree of lengths, whatever its rest pose.
class Skeleton {
public:
    Skeleton(const Rig& rig, const PoseSamples& poseSamples);

    /// The lowest common ancestor of two joints.
    std::size_t commonAncestor(std::size_t a, std::size_t b) const;
    /// Whether `joint` is `ancestor` or one of its descendants.
    bool isAncestorOf(std::size_t ancestor, std::size_t joint) const {
        return commonAncestor(joint, ancestor) == ancestor;
    }
    /// The distance along the bones.
    float distance(std::size_t a, std::size_t b) const {
        return depths_[a] + depths_[b] - 2 * depths_[commonAncestor(a, b)];
    }
    /// The joints after `ancestor`, down to `joint` itself.
    std::vector<std::size_t> chain(std::size_t ancestor, std::size_t joint) const;
    /// Up to `count` ends, each the one that sticks out furthest from the tree of those before.
    std::vector<std::size_t> extremities(std::size_t count) const;

private:
    std::vector<std::size_t> parents_; ///< A root is its own parent.
    std::vector<std::size_t> roots_;
    std::vector<int> bones_;    ///< The number of non-zero bones up to the root.
    std::vector<float> depths_; ///< Along the bones from the root.
};

} // namespace populace
