#pragma once

#include "bodies/actor.h"
#include "sdk/writer.h"
#include "tick/frame.h"

namespace populace {

/// Bakes one inhabitant's animation: it runs an actor, and records its pose and face at every tick.
class FigureBaker {
public:
    /// `character` is null for a stock body.
    FigureBaker(const Profile& profile, std::shared_ptr<const Archetype> character, Tick first);

    /// Advances and records one tick. `phase` is the gait phase to start from, and is used only on
    /// the first.
    void recordTick(const AnimationInput& animationInput, float phase, const GroundHeight& floor);
    void shove(Vec2 push) { actor_.shove(push); }

    std::size_t triangles() const;
    /// The baked figure. A joint named `root` carries its position and heading, and rests where it
    /// first stood. At least one tick must have been recorded.
    BakedFigure finish(const std::string& clipName) &&;

private:
    Profile profile_;
    std::shared_ptr<const Archetype> character_;
    Tick first_;
    Actor actor_;
    std::vector<Affine> atRest_;
    BakedMesh body_;
    std::vector<Transform> poses_;
    std::vector<Affine> faces_;
};

} // namespace populace
