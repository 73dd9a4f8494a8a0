#pragma once

#include "display/animation_selector.h"
#include "figures/figure_cache.h"

#include <unordered_map>

namespace populace {

class FigureBatcher;
struct FigureDrawItem;
class CrowdPoser;
class FigureActor;

/// What stands for an inhabitant in a picture of ids. It follows from the id, and is never black.
Colour idColourOf(const std::string& id);

/// Turns figures into posed instances. It keeps only cosmetic state, such as each gait's phase, so
/// nothing in it can change the world.
class Animator {
public:
    /// Clears all gait phases and blends.
    void reset();
    /// Advances every gait phase to the display state's time.
    void advance(const DisplayState& display);
    void shove(Inhabitant one, Vec2 push);

    /// Adds the figures that the scene's camera sees. Only those that are large on screen get their
    /// own pose and face. It may be called for several views of the same moment.
    void draw(const DisplayState& display, FigureCache& figureCache, RenderScene& scene);

    /// From now on everyone has the pose that this poser has given it, however far away it is.
    /// The poser must outlive this, and be advanced to each moment first.
    void usePoser(const CrowdPoser& poser) { poser_ = &poser; }

    /// The phase, 0 to 1, of a figure's stride, wing beat or stroke. A foot lands at 0 and at 0.5.
    float phaseOf(Inhabitant one) const { return one < phases_.size() ? phases_[one] : 0; }

private:
    struct CachedActor {
        const FigureMeshes* meshes = nullptr;
        std::uint32_t arrival = 0;
        std::shared_ptr<FigureActor> actor; ///< Shared, so that its type may be incomplete here.
        double lastSeen = 0;
    };

    /// With all of a profile that it depends on.
    struct CachedDress {
        std::shared_ptr<const Style> style;
        std::uint64_t variety = 0;
        std::optional<Colour> colour;
        Locomotion travel = Locomotion::Walk;
        DressedFigure figure;
    };

    /// How far a figure has come through its gait clips.
    struct GaitClock {
        double seconds = 0; ///< When it was last drawn.
        double loops = 0;   ///< Of an imported body's own gaits.
        /// Cycles a second of its captured gait when it was last drawn, if it has one.
        std::optional<float> frequency;
    };

    /// What one picture is drawn from, and into.
    struct Drawing {
        const DisplayState& display;
        const AnimationSelector& animationSelector;
        RetargetCache& retargetCache;
        FigureBatcher& batcher;
    };

    /// It is valid until the next call.
    const DressedFigure& dressed(Inhabitant one, const Profile& profile, FigureCache& figureCache);
    void addWithOwnPose(const Drawing& drawing, Inhabitant one, const FigureDrawItem& item,
                        const std::optional<OwnMotion>& motion);
    void addWithSharedPose(const Drawing& drawing, Inhabitant one, const FigureDrawItem& item);

    const CrowdPoser* poser_ = nullptr;
    std::vector<GaitClock> clocks_;
    std::vector<float> phases_;
    std::unordered_map<Inhabitant, CachedActor> actors_;
    std::unordered_map<Inhabitant, CachedDress> dresses_;
    DressedFigure plainFigure_; ///< Serves each stock body that has no parts or accessories.
    double seconds_ = 0;
    unsigned assetRevision_ = 0;
};

} // namespace populace
