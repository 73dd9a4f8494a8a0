#pragma once

#include "anim/poser.h"
#include "asset/asset.h"
#include "asset/bones.h"
#include "bodies/face.h"
#include "vocabulary/spine.h"

namespace populace {

struct HumanBuild;

/// How a body is moving, in its own axes and at its modelled size.
struct MotionState {
    Vec2 velocity{0};
    float phase = 0; ///< The phase of its stride, wing beat or stroke.
    float turnRate = 0;
    float pitch = 0;
    bool airborne = false;
    float cheer = 0; ///< From -1 to 1. It wags a tail, or tucks it in.
    float girth = 1;
    double seconds = 0;
    Random random; ///< Differs for each body, so that no two idle in step.
    SpinePose spine;
};

struct Leg {
    std::uint8_t upper = 0; ///< The knee and the foot are the next two joints.
    float phaseOffset = 0;  ///< The fraction of a stride by which it leads the first leg.
    float knee = 1;         ///< 1 if the knee points forward, and -1 if back.
};

/// Secondary motion: hair, an ear or a tail, which lags and settles.
struct SpringBone {
    std::uint8_t joint = 0;
    Vec3 tip{0}; ///< From the joint.
};

/// An ellipsoid round a part of a humanoid, which its hands stay out of.
struct BodyVolume {
    Bone bone = Hips;
    Ellipsoid shape; ///< From the bone's joint.
};

/// What all bodies of one form share, or all that wear one imported character. It is modelled
/// facing +Z, with no joint rotated. Its rest pose may curl its fingers.
struct Archetype {
    Form form = Form::Humanoid;
    Rig rig;
    float size = 1; ///< The stature at which it is modelled.
    std::uint8_t head = 0;
    std::uint8_t nose = 0; ///< If the mouth is on it.
    float maxNeckAngle = radians(75);
    std::vector<Leg> legs;
    float footLength = 0; ///< From the ankle, if it rolls from heel to toe.
    std::vector<SpringBone> springBones;
    std::vector<BodyVolume> volumes;

    // The genes pick one body mesh and one hair mesh.
    std::vector<Skin> bodies;
    std::vector<Skin> hairs;

    std::optional<FaceLayout> face;
    Paint faceColour = Paint::Skin;
    Skin plainFace;

    /// Sets the scale that genes give each joint's mesh and its children's offsets.
    void (*scaleJoints)(const Genes&, std::span<Vec3>) = nullptr;
    Outfit (*outfit)(const Genes&) = nullptr;
    /// Poses the whole body procedurally, except for the supporting legs and the gaze.
    void (*basePose)(Poser&, const MotionState&) = nullptr;
    /// Moves its clothes out of the way of its legs, in a pose that is otherwise complete.
    void (*drape)(Poser&) = [](Poser&) {};
};

/// The stock bodies. The humanoid's first joints are the `Bone`s, with VRM's names.
const Archetype& humanoid();
const Archetype& quadruped();
const Archetype& bird();
const Archetype& fish();
const Archetype& archetypeOf(Form form);

/// The humanoid in an imported character's proportions, with no meshes. `bones` are the `Bone`s.
Archetype archetypeOf(Rig bones, const HumanBuild& build);

} // namespace populace
