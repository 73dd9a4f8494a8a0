#include "figures/animator.h"

#include "figures/line_up.h"

#include <utility>

namespace populace {
namespace {

constexpr std::size_t mostActors = 300;
/// Beyond these, the furthest get the humanoid's motions or the stock body.
constexpr std::size_t mostFigurines = 200;
/// Shadows fall into the picture from this many of a figure's heights outside it.
constexpr float shadowMargin = 2;

struct Sighting {
    float pixels = 0; ///< How tall it is in the picture.
    Inhabitant one = nobody;
    bool seen = false; ///< Otherwise only its shadow may be.
};

std::vector<Sighting> sightingsIn(const Showing& showing, const Picture& picture) {
    const Camera& camera = picture.camera;
    const Frustum frustum(camera);
    const float pixelsAtOneMetre =
        picture.quality.detail * camera.picture.x / (2 * camera.spread().x);
    std::vector<Sighting> sightings;
    for (Inhabitant one = 0; one < showing.figures.size(); ++one) {
        const Figure& figure = showing.figures[one];
        const float stature = showing.roster[one].body.stature();
        const Vec3 middle = figure.position + Vec3(0, stature / 2, 0);
        const float outside = frustum.distanceTo(middle) / stature;
        const float distance = glm::distance(middle, camera.eye);
        if (figure.mode != Mode::Absent && one != showing.hidden && outside < shadowMargin &&
            distance <= showing.range) {
            sightings.push_back(
                {stature * pixelsAtOneMetre / std::max(distance, 0.1F), one, outside < 0.9F});
        }
    }
    const auto last =
        sightings.begin() + static_cast<std::ptrdiff_t>(std::min(sightings.size(), mostActors));
    std::ranges::partial_sort(sightings, last, std::greater(), &Sighting::pixels);
    return sightings;
}

} // namespace

void Animator::reset() {
    phases_.clear();
    cast_.clear();
}

void Animator::advance(const Showing& showing) {
    const auto elapsed = static_cast<float>(
        std::clamp(showing.seconds - std::exchange(seconds_, showing.seconds), 0.0, 0.5));
    while (phases_.size() < showing.figures.size()) {
        phases_.push_back(Random(phases_.size()).unit());
    }
    for (Inhabitant one = 0; one < showing.figures.size(); ++one) {
        const Profile& profile = showing.roster[one];
        const float beats = beatsOf(breedOf(profile.form()), profile.body.stature(),
                                    glm::length(showing.figures[one].velocity),
                                    profile.body.travel != Travel::Walk);
        phases_[one] = glm::fract(phases_[one] + elapsed * beats);
    }
    std::erase_if(
        cast_, [&](const auto& entry) { return std::abs(seconds_ - entry.second.lastSeen) > 1; });
}

void Animator::shove(Inhabitant one, Vec2 push) {
    if (const auto found = cast_.find(one); found != cast_.end()) {
        found->second.actor->shove(push);
    }
}

const Actor& Animator::actorFor(const Showing& showing, Inhabitant one, const Breed& breed,
                                const Prompt& prompt) {
    const Profile& profile = showing.roster[one];
    const Floor floor = floorFor(prompt, showing);
    auto& [actor, lastSeen] = cast_[one];
    if (actor) {
        actor->advance(prompt, floor);
    } else {
        actor = std::make_unique<Actor>(breed, profile.genes, profile.body.stature(),
                                        Random()[profile.id]);
        actor->settle(prompt, phases_[one], floor);
    }
    lastSeen = seconds_;
    phases_[one] = actor->phase();
    return *actor;
}

void Animator::draw(const Showing& showing, Wardrobe& wardrobe, Picture& picture) {
    if (std::exchange(edition_, wardrobe.edition()) != wardrobe.edition()) {
        cast_.clear();
    }
    advance(showing);
    const Manners manners(showing);
    LineUp lineUp(picture, wardrobe.face());
    std::size_t actors = 0;
    std::size_t figurines = 0;
    for (const auto& [pixels, one, seen] : sightingsIn(showing, picture)) {
        if (figurines < mostFigurines &&
            wardrobe.figurines().draw(showing, manners, one, picture)) {
            ++figurines;
            continue;
        }
        const Figure& figure = showing.figures[one];
        const Profile& profile = showing.roster[one];
        const Entrance entrance{wardrobe.costumeOf(profile), profile, seen ? pixels : 0, pixels,
                                one == showing.selected};
        // A performance is told from afar, so it keeps its own pose for longer.
        if (pixels > (figure.action == Action::None && showing.conductOf(one) == nullptr
                          ? ownPoseFrom
                          : meshFrom) &&
            actors++ < mostActors) {
            lineUp.add(entrance, actorFor(showing, one, *entrance.costume.breed,
                                          manners.promptOf(one, wardrobe.repertoire())));
        } else {
            const bool performs = figure.action == Action::Perform;
            lineUp.add(entrance, figure,
                       performs ? static_cast<float>(glm::fract(showing.seconds)) : phases_[one]);
        }
    }
}

} // namespace populace
