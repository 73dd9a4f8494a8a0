#pragma once

#include "display/animation_selector.h"
#include "sdk/writer.h"

namespace populace {

class SharedMeshes;

/// Bakes one inhabitant's animation: it runs an actor, and records its pose at every tick.
class FigureBaker {
public:
    virtual ~FigureBaker() = default;

    /// Advances and records one tick.
    virtual void recordTick(const DisplayState& display, const AnimationSelector& animationSelector,
                            Inhabitant one, RetargetCache& retargetCache) = 0;
    virtual void shove(Vec2 push) = 0;
    /// Those that it shares with nobody.
    virtual std::size_t triangles() const = 0;
    virtual std::size_t joints() const = 0;
    /// The baked figure, but for its name and first frame. Its first joint carries its position and
    /// heading, and rests where it first stood. At least one tick must have been recorded.
    virtual BakedFigure finish() = 0;
};

/// It must not outlive the shared meshes, to which it adds those that it needs.
std::unique_ptr<FigureBaker> figureBakerFor(const Profile& profile, RetargetCache& retargetCache,
                                            SharedMeshes& sharedMeshes);

} // namespace populace
