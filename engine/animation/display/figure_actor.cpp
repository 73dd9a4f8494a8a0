#include "display/figure_actor.h"

namespace populace {

FigureActor::FigureActor(const Profile& profile, std::shared_ptr<const ImportedBody> body)
    : body_(std::move(body)) {
    const Random random = Random()[profile.originalId()];
    if (body_) {
        imported_.emplace(*body_, profile.genes, profile.body.stature(), random);
    } else {
        stock_.emplace(archetypeOf(profile.form()), profile.genes, profile.body.stature(), random);
    }
}

Actor* FigureActor::walker() {
    return imported_ ? imported_->humanoid() : &stock_.value();
}

void FigureActor::advance(const DisplayState& display, const AnimationInput& animationInput,
                          const std::optional<OwnMotion>& motion, float phase) {
    const GroundHeight floor = floorFor(animationInput, display);
    if (imported_) {
        imported_->advance(animationInput, motion, phase, floor);
    } else if (phase_) {
        walker()->advance(animationInput, floor);
    } else {
        walker()->reset(animationInput, phase, floor);
    }
    mood_ = animationInput.mood;
    phase_ = walker() != nullptr ? std::optional(walker()->phase()) : std::nullopt;
}

void FigureActor::shove(Vec2 push) {
    if (Actor* actor = walker()) {
        actor->shove(push);
    }
}

} // namespace populace
