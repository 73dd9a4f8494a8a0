#include "figures/animator.h"

#include "display/crowd_poser.h"
#include "display/own_motion.h"
#include "figures/figure_batcher.h"

#include <utility>

namespace populace {
namespace {

constexpr std::size_t maxActors = 300;

/// A figure up to this many of its own heights outside the view can still cast a shadow into it.
constexpr float shadowMargin = 2;

struct VisibleFigure {
    float pixels = 0; ///< Its height on screen.
    Inhabitant one = nobody;
    bool inView = false; ///< If false, only its shadow may be visible.
};

/// Its stature, or the largest dimension of an imported body that is no human figure.
float drawnSizeOf(const Profile& profile, RetargetCache& retargetCache) {
    const auto body = retargetCache.body(profile.style->looks.character);
    return profile.body.stature() *
           (body ? body->extent() / body->size(profile.body.travel != Locomotion::Walk) : 1);
}

std::vector<VisibleFigure> cullFigures(const DisplayState& display, RetargetCache& retargetCache,
                                       const RenderScene& scene) {
    const Camera& camera = scene.camera;
    const Frustum frustum(camera);
    const float pixelsAtOneMetre =
        scene.quality.lodScale * camera.viewportSize.x / (2 * camera.halfExtent().x);
    std::vector<VisibleFigure> visible;
    for (Inhabitant one = 0; one < display.figures.size(); ++one) {
        const Figure& figure = display.figures[one];
        if (figure.mode == Mode::Absent) {
            continue;
        }
        const float stature = drawnSizeOf(display.roster[one], retargetCache);
        const Vec3 middle = figure.position + Vec3(0, stature / 2, 0);
        const float outside = frustum.distanceTo(middle) / stature;
        const float distance = glm::distance(middle, camera.eye);
        if (one != display.hidden && outside < shadowMargin && distance <= display.range &&
            (display.isFlying(one) || !camera.cutaway.hides(figure.position))) {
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

Colour idColourOf(const std::string& id) {
    return rgb(1 + static_cast<std::uint32_t>(Random()[id].bits() % 0xffffffU));
}

void Animator::reset() {
    phases_.clear();
    clocks_.clear();
    actors_.clear();
}

void Animator::advance(const DisplayState& display) {
    const auto elapsed = static_cast<float>(
        std::clamp(display.seconds - std::exchange(seconds_, display.seconds), 0.0, 0.5));
    while (phases_.size() < display.figures.size()) {
        phases_.push_back(Random(phases_.size()).unit());
    }
    clocks_.resize(phases_.size(), {seconds_});
    for (Inhabitant one = 0; one < display.figures.size(); ++one) {
        if (display.figures[one].mode == Mode::Absent) {
            continue;
        }
        const Profile& profile = display.roster[one];
        const float beats =
            clocks_[one].frequency
                ? *clocks_[one].frequency
                : cycleFrequency(archetypeOf(profile.form()), profile.body.stature(),
                                 glm::length(display.figures[one].velocity),
                                 display.isAirborne(one));
        phases_[one] = glm::fract(phases_[one] + elapsed * beats);
        if (const auto* stay = poser_ != nullptr ? poser_->find(profile.id) : nullptr) {
            phases_[one] = stay->actor.phase().value_or(phases_[one]);
        }
    }
    std::erase_if(
        actors_, [&](const auto& entry) { return std::abs(seconds_ - entry.second.lastSeen) > 1; });
}

void Animator::shove(Inhabitant one, Vec2 push) {
    if (const auto found = actors_.find(one); found != actors_.end()) {
        found->second.actor->shove(push);
    }
}

const DressedFigure& Animator::dressed(Inhabitant one, const Profile& profile,
                                       FigureCache& figureCache) {
    const Looks& looks = profile.style->looks;
    if (looks.character.empty() && looks.parts.empty() && looks.accessories.empty()) {
        plainFigure_.meshes = &figureCache.stockMeshesFor(profile);
        return plainFigure_;
    }
    CachedDress& cached = dresses_[one];
    if (cached.style != profile.style || cached.variety != profile.variety.bits() ||
        cached.colour != profile.body.colour || cached.travel != profile.body.travel) {
        cached = {profile.style, profile.variety.bits(), profile.body.colour, profile.body.travel,
                  figureCache.dress(profile)};
    }
    return cached.figure;
}

void Animator::addWithOwnPose(const Drawing& drawing, Inhabitant one, const FigureDrawItem& item,
                              const std::optional<OwnMotion>& motion) {
    CachedActor& cached = actors_[one];
    // It is new, has changed its body, or its slot is now someone else's.
    if (const std::uint32_t arrival = drawing.display.figures[one].arrival;
        cached.meshes != &item.figureMeshes || cached.arrival != arrival) {
        cached = {&item.figureMeshes, arrival,
                  std::make_shared<FigureActor>(item.profile, item.figureMeshes.imported)};
    }
    cached.lastSeen = seconds_;
    cached.actor->advance(drawing.display,
                          drawing.animationSelector.animationInputOf(one, drawing.retargetCache),
                          motion, phases_[one]);
    drawing.batcher.add(item, *cached.actor);
    phases_[one] = cached.actor->phase().value_or(phases_[one]);
}

void Animator::addWithSharedPose(const Drawing& drawing, Inhabitant one,
                                 const FigureDrawItem& item) {
    const Figure& figure = drawing.display.figures[one];
    const Archetype& archetype = *item.figureMeshes.archetype;
    const float scale = item.scale();
    const float speed = glm::length(figure.velocity) / std::sqrt(scale);
    const AgentActivity* activity = drawing.display.activityOf(one);
    const std::optional<Vec3> seat = activity != nullptr && activity->seat
                                         ? std::optional(*activity->seat / scale)
                                         : std::nullopt;
    Gaits gaits;
    if (archetype.form == Form::Humanoid) {
        gaits = drawing.retargetCache.clips().gaitsOf(item.profile.style);
    }
    const auto steady =
        gaits.isEmpty() ? std::nullopt
                        : steadyGaitOf(gaits, {archetype.rig, scale}, glm::length(figure.velocity));
    // No two neighbours stay in step.
    clocks_[one].frequency =
        steady ? std::optional(steady->frequency * Random(one)["cadence"].between(0.94F, 1.06F))
               : std::nullopt;
    SharedPoseKey key =
        sharedPoseKey(drawing.animationSelector.actOf(one, drawing.retargetCache, false), gaits,
                      speed, phases_[one], seat);
    key.motion.landed = figure.landed;
    drawing.batcher.add(item, figure, key);
}

void Animator::draw(const DisplayState& display, FigureCache& figureCache, RenderScene& scene) {
    figureCache.trim();
    if (std::exchange(assetRevision_, figureCache.revision()) != figureCache.revision()) {
        actors_.clear();
        dresses_.clear();
    }
    advance(display);
    const AnimationSelector animationSelector(display);
    FigureBatcher batcher(scene, figureCache.face());
    const Drawing drawing{display, animationSelector, figureCache.retargetCache(), batcher};
    std::size_t actorCount = 0;
    for (const auto& [pixels, one, seen] : cullFigures(display, drawing.retargetCache, scene)) {
        const Figure& figure = display.figures[one];
        const Profile& profile = display.roster[one];
        const DressedFigure& dress = dressed(one, profile, figureCache);
        const float glow = scene.output == RenderOutput::Ids
                               ? packColour(idColourOf(profile.id))
                               : (one == display.selected ? 1.F : 0.F);
        const FigureDrawItem item{*dress.meshes, dress, profile, seen ? pixels : 0, pixels, glow};
        if (poser_ != nullptr) {
            batcher.add(item, poser_->find(profile.id)->actor);
            continue;
        }
        GaitClock& clock = clocks_[one];
        const double elapsed =
            std::clamp(seconds_ - std::exchange(clock.seconds, seconds_), 0.0, 0.5);
        const ImportedBody* body = item.figureMeshes.imported.get();
        const std::optional<OwnMotion> motion =
            body != nullptr
                ? ownMotionOf(display, animationSelector, one, *body, elapsed, clock.loops)
                : std::nullopt;
        // An action is recognisable from afar, so such a figure keeps its own pose to a greater
        // distance.
        const bool acts = figure.action != Action::None || figure.spine.isSet ||
                          figure.feeling != FeelingBand::Indifferent ||
                          display.activityOf(one) != nullptr;
        if (pixels > (acts ? minPixelsForMesh : minPixelsForOwnPose) && actorCount++ < maxActors) {
            addWithOwnPose(drawing, one, item, motion);
        } else if (motion) {
            batcher.add(item, figure, sharedPoseKey(*body, *motion));
        } else {
            addWithSharedPose(drawing, one, item);
        }
    }
}

} // namespace populace
