#pragma once

#include "bodies/imported/imported_actor.h"
#include "display/animation_selector.h"

namespace populace {

/// Poses one inhabitant in full detail, on a stock or an imported body. The screen, films and
/// exports all pose by it.
class FigureActor {
public:
    /// With no `body`, it has the stock body of its form.
    FigureActor(const Profile& profile, std::shared_ptr<const ImportedBody> body);

    /// `motion` is what `ownMotionOf` gives for an imported body. Whenever it begins to walk as a
    /// stock body does, that is at `phase` of the stride.
    void advance(const DisplayState& display, const AnimationInput& animationInput,
                 const std::optional<OwnMotion>& motion, float phase);
    void shove(Vec2 push);

    /// Exactly one of these two is not null.
    const Actor* stock() const { return stock_ ? &*stock_ : nullptr; }
    const ImportedActor* imported() const { return imported_ ? &*imported_ : nullptr; }
    const std::shared_ptr<const ImportedBody>& body() const { return body_; }
    Mood mood() const { return mood_; }
    /// The phase of its stride; none while it plays a clip of its own.
    std::optional<float> phase() const { return phase_; }

private:
    Actor* walker();

    std::shared_ptr<const ImportedBody> body_;
    std::optional<Actor> stock_;
    std::optional<ImportedActor> imported_;
    Mood mood_ = Mood::Neutral;
    std::optional<float> phase_;
};

} // namespace populace
