#include "display/crowd_poser.h"

#include "display/own_motion.h"

namespace populace {

CrowdPoser::Stay::Stay(const Profile& profile, std::shared_ptr<const ImportedBody> body,
                       std::size_t number)
    : serial(number), actor(profile, std::move(body)), genes(profile.genes),
      stature(profile.body.stature()) {}

void CrowdPoser::advance(const DisplayState& display, RetargetCache& retargetCache,
                         const Filter& filter) {
    const double elapsed = display.seconds - std::exchange(seconds_, display.seconds);
    const AnimationSelector animationSelector(display);
    ++steps_;
    for (Inhabitant one = 0; one < display.figures.size(); ++one) {
        const Profile& profile = display.roster[one];
        if (display.figures[one].mode == Mode::Absent || (filter && !filter(profile.id))) {
            continue;
        }
        const auto body = retargetCache.body(profile.style->looks.character);
        if (const Stay* known = find(profile.id);
            known != nullptr &&
            (known->actor.body() != body || known->genes != profile.genes ||
             known->stature != profile.body.stature() ||
             (!body && known->actor.stock()->anatomy().archetype->form != profile.form()))) {
            stays_.erase(profile.id);
        }
        const auto [entry, isNew] = stays_.try_emplace(profile.id, profile, body, staysSoFar_);
        staysSoFar_ += isNew ? 1 : 0;
        Stay& stay = entry->second;
        stay.lastStep = steps_;
        stay.actor.advance(display, animationSelector.animationInputOf(one, retargetCache),
                           body ? ownMotionOf(display, animationSelector, one, *body,
                                              isNew ? 0 : elapsed, stay.loops)
                                : std::nullopt,
                           Random(one).unit());
    }
    std::erase_if(stays_, [&](const auto& entry) { return entry.second.lastStep != steps_; });
}

void CrowdPoser::shove(const std::string& id, Vec2 push) {
    if (const auto found = stays_.find(id); found != stays_.end()) {
        found->second.actor.shove(push);
    }
}

const CrowdPoser::Stay* CrowdPoser::find(const std::string& id) const {
    const auto found = stays_.find(id);
    return found != stays_.end() ? &found->second : nullptr;
}

} // namespace populace
