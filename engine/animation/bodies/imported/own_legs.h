#pragma once

#include "bodies/motion/foot_ik.h"

namespace populace {

/// A leg of an imported figure's own rig. Any joints between these three are kept stiff.
struct OwnLeg {
    std::size_t hip = 0;
    std::size_t knee = 0;
    std::size_t paw = 0;
    Quat flat{1, 0, 0, 0}; ///< The paw's rotation in model space, while it stands.
    Sole sole;
    float length = 0;
};

/// The limbs that a figure stands on, found by their shape. `standing` is a pose of its rig, on the
/// ground and facing +Z, in which it is about as tall as a person.
std::vector<OwnLeg> findOwnLegs(const Rig& rig, const Pose& standing);

/// Locks the paws or feet of a figure that plays its own clips, and sets them on slopes and stairs.
/// The rig and the legs must outlive it.
class PawLock {
public:
    PawLock(const Rig& rig, std::span<const OwnLeg> legs) : rig_(rig), legs_(legs) {}

    /// Forgets where the paws were.
    void reset() { paws_.clear(); }
    /// `velocity` is the body's.
    void apply(Pose& pose, const RootTransform& root, Vec2 velocity, float seconds,
               const GroundHeight& floor);

private:
    struct Paw {
        FootLock lock;
        Transform posed; ///< In the world, as the clip last had it.
    };

    void bendLeg(Pose& pose, const Pose& places, const OwnLeg& leg, const Transform& goal) const;

    const Rig& rig_;
    std::span<const OwnLeg> legs_;
    std::vector<Paw> paws_;
};

} // namespace populace
