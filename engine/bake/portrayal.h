#pragma once

#include "bodies/actor.h"
#include "sdk/writer.h"
#include "tick/frame.h"

namespace populace {

/// One inhabitant's actor, and every pose and face that it has shown.
class FigureBaker {
public:
    /// `character` is null for a stock body.
    FigureBaker(const Profile& profile, std::shared_ptr<const Archetype> character, Tick first);

    /// Plays one more tick. `phase` is where in its stride it starts.
    void recordTick(const AnimationInput& animationInput, float phase, const GroundHeight& floor);
    void shove(Vec2 push) { actor_.shove(push); }

    std::size_t triangles() const;
    /// A joint named `root` carries its place and heading, and it rests where it first stood.
    /// It must have played.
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
