#pragma once

#include "anim/pose.h"

namespace populace {

/// The shortest rotation from one direction to another. They need not be of unit length.
inline Quat turnOnto(const Vec3& from, const Vec3& to) {
    return {unitOr(from, Vec3(0, 1, 0)), unitOr(to, Vec3(0, 1, 0))};
}

/// Where the joint between two bones lies, from the first one's start, when the second ends at
/// `target` or points to it. The joint bends toward `pole`.
Vec3 middleJointOf(const Vec3& target, float first, float second, const Vec3& pole);

/// Edits a pose in model space. A joint carries its children along, so parents are posed first. No
/// joint of the rig may be rotated at rest.
class Poser {
public:
    /// It starts from the rest pose. The rig must outlive it.
    explicit Poser(const Rig& rig) : rig_(&rig), pose_(restPose(rig)) {}

    const Rig& rig() const { return *rig_; }
    const Pose& pose() const { return pose_; }
    Pose& pose() { return pose_; }
    Vec3& root() { return pose_.front().translation; }

    Transform at(std::size_t joint) const;
    /// The combined length of the two bones below a joint. Their joints must be the next two in the
    /// rig.
    float limbLength(std::size_t upper) const;

    void set(std::size_t joint, const Quat& rotation);
    void turn(std::size_t joint, const Quat& more) { set(joint, more * at(joint).rotation); }

    /// Two-bone inverse kinematics (IK). It brings the limb's end to `target`, or toward it, with
    /// the elbow or knee pointing along `pole`. `hinge` is the bend axis at rest.
    void solveTwoBoneIk(std::size_t upper, const Vec3& hinge, const Vec3& target, const Vec3& pole);

private:
    const Rig* rig_;
    Pose pose_;
};

} // namespace populace
