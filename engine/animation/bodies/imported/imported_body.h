#pragma once

#include "asset/playback.h"
#include "bodies/archetype.h"
#include "bodies/imported/face_rig.h"
#include "bodies/imported/own_gaits.h"
#include "bodies/imported/own_legs.h"
#include "bodies/imported/spring_rig.h"
#include "bodies/motion/spine_bending.h"
#include "world/variety.h"

namespace populace {

/// One of an imported body's own motions, at a time.
struct OwnMotion {
    enum class Use : std::uint8_t { Idle, Gait, Gesture };

    Use use = Use::Idle;
    const NamedGesture* gesture = nullptr; ///< Null for the idle, and for a gait that it lacks.
    double seconds = 0;
};

/// An imported body at one instant.
struct ImportedPose {
    Pose joints;              ///< Of its rig, each relative to its parent.
    std::vector<Vec3> scales; ///< For each joint, as in a clip; or none.
    PlaybackState playback;   ///< What its morph targets and patches follow.
};

/// What all who wear one imported character, creature or model share: its own rig and skin, facing
/// +Z, and scaled as for an inhabitant of the usual height.
class ImportedBody {
public:
    /// With no form, it keeps its own size and axes. So does a humanoid whose limbs are not found.
    ImportedBody(std::shared_ptr<const Asset> asset, std::optional<Form> form,
                 std::span<const FaceMapping> faceMap = {},
                 std::span<const SpringSettings> springSettings = {});

    const std::shared_ptr<const Asset>& asset() const { return asset_; }
    const Rig& rig() const { return own_.rig; }
    const NativeRig& native() const { return own_; }
    /// Its joints at rest, in model space.
    const Pose& restPlaces() const { return restPlaces_; }
    const std::vector<Influences>& skin() const { return skin_; }
    const FaceRig& face() const { return face_; }
    const SpringRig& springs() const { return springs_; }
    /// The chances of its parts where a world gives none.
    const std::vector<PartChance>& heldParts() const { return heldParts_; }
    /// The top of its head at rest.
    const Vec3& crown() const { return crown_; }
    /// The humanoid's bone that each vertex follows most. Empty unless it is a human figure.
    std::vector<Bone> vertexBones() const;
    /// Takes the asset's mesh to the rig's rest pose.
    glm::mat4 bindShape() const;
    /// What an `Actor` animates for it. Null unless it is a human figure.
    const Archetype* humanoid() const { return humanoid_ ? &*humanoid_ : nullptr; }
    std::span<const OwnGait> gaits() const { return gaits_; }
    std::span<const OwnLeg> legs() const { return legs_; }
    /// The stature at which it is modelled. A creature that flies or swims is measured across.
    float size(bool airborne) const { return airborne ? airborneSize_ : usualHeight; }
    /// Its largest dimension, or its height if it is human.
    float extent() const { return extent_; }

    /// The time in its first loop, or at its end, at which a motion has the same pose.
    double wrappedSeconds(const OwnMotion& motion) const;
    ImportedPose poseOf(const OwnMotion& motion) const;
    /// From a pose of `humanoid()`.
    ImportedPose poseOf(const Pose& bones) const { return {toNativePose(own_, bones)}; }
    /// Its rest pose, bent along a simulated spine.
    ImportedPose poseOf(const SpinePose& spine, float pitch) const;
    /// The skinning matrices that take the asset's mesh to a pose.
    std::vector<Affine> skinning(const ImportedPose& pose) const;

private:
    static constexpr float usualHeight = 1.72F;

    void fitCreatureOrModel(bool isCreature);
    void placeCreature();
    void addSpineJoints();
    PlaybackState playbackOf(const OwnMotion& motion) const;

    std::shared_ptr<const Asset> asset_;
    NativeRig own_; ///< Only a humanoid's has bones and bindings.
    std::vector<Influences> skin_;
    // These stand it on its origin, facing +Z. Its clips need not lie as its rest pose does.
    Transform restPlacement_;
    Transform clipPlacement_;
    Pose restPlaces_;
    std::vector<glm::mat4> inverseBinds_;
    FaceRig face_;
    SpringRig springs_;
    std::vector<PartChance> heldParts_;
    Vec3 crown_{0};
    SpineExtent spineExtent_;
    std::optional<Archetype> humanoid_;
    std::vector<OwnGait> gaits_;
    std::vector<OwnLeg> legs_;
    float airborneSize_ = usualHeight;
    float extent_ = usualHeight;
};

} // namespace populace
