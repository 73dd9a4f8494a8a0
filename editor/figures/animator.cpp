#include "figures/animator.h"

#include "figures/figure_batcher.h"

#include <utility>

namespace populace {
namespace {

constexpr std::size_t maxActors = 300;
/// Beyond this many, the furthest imported bodies fall back to the humanoid's animations or the
/// stock body.
constexpr std::size_t maxModelFigures = 200;
/// A figure up to this many of its own heights outside the view can still cast a shadow into it.
constexpr float shadowMargin = 2;

struct VisibleFigure {
    float pixels = 0; ///< Its height on screen.
    Inhabitant one = nobody;
    bool inView = false; ///< If false, only its shadow may be visible.
};

std::vector<VisibleFigure> cullFigures(const DisplayState& display, const RenderScene& scene) {
    const Camera& camera = scene.camera;
    const Frustum frustum(camera);
    const float pixelsAtOneMetre =
        scene.quality.lodScale * camera.viewportSize.x / (2 * camera.halfExtent().x);
    std::vector<VisibleFigure> visible;
    for (Inhabitant one = 0; one < display.figures.size(); ++one) {
        const Figure& figure = display.figures[one];
        const float stature = display.roster[one].body.stature();
        const Vec3 middle = figure.position + Vec3(0, stature / 2, 0);
        const float outside = frustum.distanceTo(middle) / stature;
        const float distance = glm::distance(middle, camera.eye);
        if (figure.mode != Mode::Absent && one != display.hidden && outside < shadowMargin &&
            distance <= display.range && !camera.cutaway.hides(figure.position)) {
            visible.push_back(
                {stature * pixelsAtOneMetre / std::max(distance, 0.1F), one, outside < 0.9F});
        }
    }
    const auto last =
        visible.begin() + static_cast<std::ptrdiff_t>(std::min(visible.size(), maxActors));
    std::ranges::partial_sort(visible, last, std::greater(), &VisibleFigure::pixels);
    return visible;
}

} // namespace

void Animator::reset() {
    phases_.clear();
    actors_.clear();
}

void Animator::advance(const DisplayState& display) {
    const auto elapsed = static_cast<float>(
        std::clamp(display.seconds - std::exchange(seconds_, display.seconds), 0.0, 0.5));
    while (phases_.size() < display.figures.size()) {
        phases_.push_back(Random(phases_.size()).unit());
    }
    for (Inhabitant one = 0; one < display.figures.size(); ++one) {
        const Profile& profile = display.roster[one];
        const float beats = cycleFrequency(archetypeOf(profile.form()), profile.body.stature(),
                                           glm::length(display.figures[one].velocity),
                                           profile.body.travel != Locomotion::Walk);
        phases_[one] = glm::fract(phases_[one] + elapsed * beats);
    }
    std::erase_if(
        actors_, [&](const auto& entry) { return std::abs(seconds_ - entry.second.lastSeen) > 1; });
}

void Animator::shove(Inhabitant one, Vec2 push) {
    if (const auto found = actors_.find(one); found != actors_.end()) {
        found->second.actor->shove(push);
    }
}

const Actor& Animator::actorFor(const DisplayState& display, Inhabitant one,
                                const Archetype& archetype, const AnimationInput& animationInput) {
    const Profile& profile = display.roster[one];
    const GroundHeight floor = floorFor(animationInput, display);
    auto& [actor, lastSeen] = actors_[one];
    if (actor) {
        actor->advance(animationInput, floor);
    } else {
        actor = std::make_unique<Actor>(archetype, profile.genes, profile.body.stature(),
                                        Random()[profile.originalId()]);
        actor->reset(animationInput, phases_[one], floor);
    }
    lastSeen = seconds_;
    phases_[one] = actor->phase();
    return *actor;
}

void Animator::draw(const DisplayState& display, FigureCache& figureCache, RenderScene& scene) {
    if (std::exchange(assetRevision_, figureCache.revision()) != figureCache.revision()) {
        actors_.clear();
    }
    advance(display);
    const AnimationSelector animationSelector(display);
    FigureBatcher batcher(scene, figureCache.face());
    std::size_t actorCount = 0;
    std::size_t modelCount = 0;
    for (const auto& [pixels, one, seen] : cullFigures(display, scene)) {
        if (modelCount < maxModelFigures &&
            figureCache.modelFigures().draw(display, animationSelector, one, scene)) {
            ++modelCount;
            continue;
        }
        const Figure& figure = display.figures[one];
        const Profile& profile = display.roster[one];
        const FigureDrawItem item{figureCache.meshesFor(profile), profile, seen ? pixels : 0,
                                  pixels, one == display.selected};
        // An action is recognisable from afar, so such a figure keeps its own pose to a greater
        // distance.
        if (pixels > (figure.action == Action::None && display.activityOf(one) == nullptr
                          ? minPixelsForOwnPose
                          : minPixelsForMesh) &&
            actorCount++ < maxActors) {
            batcher.add(item, actorFor(display, one, *item.figureMeshes.archetype,
                                       animationSelector.animationInputOf(
                                           one, figureCache.retargetCache())));
        } else {
            const bool performs = figure.action == Action::Perform;
            batcher.add(item, figure,
                        performs ? static_cast<float>(glm::fract(display.seconds)) : phases_[one]);
        }
    }
}

} // namespace populace
