#pragma once

#include "bodies/actor.h"
#include "bodies/imported/face_animator.h"
#include "bodies/imported/imported_body.h"
#include "bodies/imported/spring_simulation.h"

namespace populace {

/// Animates one imported body on its own rig, by its own motions or as a humanoid, and fades from
/// each to the next. All its state is cosmetic. The body must outlive it.
class ImportedActor {
public:
    ImportedActor(const ImportedBody& body, const Genes& genes, float stature, Random random)
        : body_(body), genes_(genes), stature_(stature), random_(random),
          pawLock_(body.rig(), body.legs()), face_(body.rig(), body.face(), random),
          springs_(body.rig(), body.springs()) {}

    /// With no motion of its own, the body must be a human figure. Whenever it begins to move as
    /// one, it does so at `phase` of the stride.
    void advance(const AnimationInput& animationInput, const std::optional<OwnMotion>& motion,
                 float phase, const GroundHeight& floor);

    /// With its eyes, jaw and springs.
    const ImportedPose& pose() const { return shownPose_; }
    const FaceWeights& face() const { return face_.weights(); }
    const RootTransform& rootTransform() const { return rootTransform_; }
    /// Null while it plays a motion of its own.
    Actor* humanoid() { return humanoid_ ? &*humanoid_ : nullptr; }

private:
    /// With no time step, the face and the springs start afresh.
    void addSecondaryMotion(const AnimationInput& animationInput, std::optional<float> seconds);

    const ImportedBody& body_;
    Genes genes_;
    float stature_;
    Random random_;
    PawLock pawLock_;
    std::optional<Actor> humanoid_;
    std::optional<OwnMotion> motion_;
    double seconds_ = 0;
    RootTransform rootTransform_;
    ImportedPose pose_;
    ImportedPose fadingPose_; ///< The last pose of the motion before this one.
    double fadeEnd_ = 0;
    FaceAnimator face_;
    SpringSimulation springs_;
    ImportedPose shownPose_;
};

} // namespace populace
