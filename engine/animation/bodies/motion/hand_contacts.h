#pragma once

#include "bodies/anatomy.h"
#include "bodies/motion/mocap.h"

// Makes hands meet on bodies that are not the actors'. The contacts are spacetime constraints: the
// least and smoothest change of the whole clip that satisfies all of them, so a body leans in
// before it reaches, and lets go gradually.

namespace populace {

/// Where a palm must be, in the units and axes of its body's rig.
struct HandGoal {
    Vec3 palm{0};
    float weight = 0;
};

/// The left hand's, then the right's.
using HandGoals = std::array<HandGoal, 2>;

/// What one body adds to its clip. Each list has an entry for each frame of the first loop.
struct SolvedHolds {
    std::vector<Vec3> shifts; ///< Of its hips.
    std::vector<HandGoals> hands;
};

/// The body of one member of a performance.
struct PerformerBody {
    Rig rig;
    float scale = 1;       ///< Metres for each unit of its rig.
    float strideScale = 1; ///< Of the root path that it follows.
    float trunkDepth = 0;  ///< From its spine to its front, in its rig's units.
};

/// `height` is as it is drawn, in metres.
PerformerBody performerBodyOf(const Anatomy& anatomy, float height, float strideScale);

/// One for each member. `bodies` are in the order of the members.
std::vector<SolvedHolds> solveHolds(const Performance& performance,
                                    std::span<const PerformerBody> bodies);

/// Shifts a pose of the clip, and returns where its hands go.
HandGoals applyHolds(Poser& poser, const SolvedHolds& solved, const Mocap& mocap, double seconds);

/// The middle of a hand, given its wrist in model space.
Vec3 palmOf(const Transform& wrist, const Limb& arm);

/// Bends an arm to bring its palm to a point. The hand keeps its direction, and the elbow points
/// toward `elbow`.
void movePalm(Poser& poser, const Limb& arm, const Vec3& palm, const Vec3& elbow);

/// Brings each palm to its goal, by the goal's weight.
void reachGoals(Poser& poser, const HandGoals& goals);

} // namespace populace
