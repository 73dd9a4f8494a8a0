#include "display/own_motion.h"

namespace populace {
namespace {

/// In metres a second, for a body of the usual height.
constexpr float slowestMove = 0.2F;

/// The asset's gesture for what an inhabitant is doing, or else one that sways the whole body.
const NamedGesture& ownGestureFor(const GestureTable& table, const Figure& figure,
                                  Gesture gesture) {
    static const std::vector<NamedGesture> stock = [] {
        std::vector<NamedGesture> all;
        for (const auto& name : gestureNames()) {
            all.push_back({.stock = name.key});
        }
        return all;
    }();
    if (figure.assetGesture > 0 && figure.assetGesture <= table.gestures.size()) {
        return table.gestures[figure.assetGesture - 1U];
    }
    const NamedGesture& sway = stock.at(static_cast<std::size_t>(gesture));
    const NamedGesture* own = findGesture(table, sway.stock);
    return own != nullptr ? *own : sway;
}

/// Whether it is doing something that only the humanoid has a motion for.
bool needsHumanoid(const DisplayState& display, Inhabitant one) {
    const Figure& figure = display.figures[one];
    const AgentActivity* activity = display.activityOf(one);
    return figure.assetGesture == 0 &&
           (figure.action == Action::Perform || figure.action == Action::Still ||
            display.roster[one].style->animation != Animation() ||
            (activity != nullptr && (activity->seat || activity->hand)));
}

} // namespace

std::optional<OwnMotion> ownMotionOf(const DisplayState& display,
                                     const AnimationSelector& animationSelector, Inhabitant one,
                                     const ImportedBody& body, double elapsed, double& loops) {
    using Use = OwnMotion::Use;
    const bool isHuman = body.humanoid() != nullptr;
    if (isHuman && needsHumanoid(display, one)) {
        return std::nullopt;
    }
    const auto ifPlayable = [&](const NamedGesture* source, const OwnMotion& motion) {
        return !isHuman || (source != nullptr && source->clip != noClip) ? std::optional(motion)
                                                                         : std::nullopt;
    };
    const Figure& figure = display.figures[one];
    const GestureTable& table = body.asset()->gestureTable;
    if (const auto active = animationSelector.gestureOf(one)) {
        const NamedGesture& gesture = ownGestureFor(table, figure, active->gesture);
        return ifPlayable(&gesture,
                          {Use::Gesture, &gesture, std::max(display.seconds - active->began, 0.0)});
    }
    const Profile& profile = display.roster[one];
    const bool airborne = display.isAirborne(one);
    const float speed = glm::length(figure.velocity) *
                        body.size(profile.body.travel != Locomotion::Walk) /
                        (profile.body.stature() * heightFactor(profile.genes));
    // No two are in step.
    const double offset = Random()[profile.originalId()].between(0, 60);
    const OwnGait* gait = chooseGait(body.gaits(), speed, airborne);
    if (speed < slowestMove && !(airborne && gait != nullptr)) {
        return ifPlayable(findGesture(table, table.notInMotion),
                          {Use::Idle, nullptr, display.seconds + offset});
    }
    if (gait == nullptr) {
        return ifPlayable(nullptr, {Use::Gait, nullptr, display.seconds + offset});
    }
    // The humanoid's walk is better than a run in slow motion.
    if (isHuman && gait->kind == GaitKind::Run && speed < 0.55F * gait->speed) {
        return std::nullopt;
    }
    loops += elapsed * gait->frequencyAt(speed);
    return OwnMotion{Use::Gait, gait->gesture, (loops + offset) * gait->period};
}

} // namespace populace
