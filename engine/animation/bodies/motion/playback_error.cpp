#include "bodies/motion/playback_error.h"

namespace populace {
namespace {

constexpr double trialFrameTime = 1.0 / 30;

/// `move` brings the input up to its time, given the body's length of leg against the stock one.
FitError measureTrial(const TrialBody& body, AnimationInput input, double seconds,
                      const std::function<void(AnimationInput&, float)>& move) {
    const GroundHeight level = [](Vec2) { return 0.F; };
    Actor actor(body.archetype, body.genes, body.stature, {});
    const Rig& rig = actor.anatomy().rig;
    const float scale = actor.rootTransform().scale;
    const Sole sole = Sole(rig).scaled(scale);
    FootTracks feet;
    FitError error;
    for (int frame = 0; frame * trialFrameTime <= seconds; ++frame) {
        input.seconds = frame * trialFrameTime;
        move(input, GaitScale(rig, scale).length);
        frame == 0 ? actor.reset(input, 0, level) : actor.advance(input, level);
        for (std::size_t side = 0; const Bone foot : {LeftFoot, RightFoot}) {
            const Transform& ankle =
                feet.at(side++).emplace_back(actor.rootTransform().toWorld(actor.poser().at(foot)));
            error.floorDepth =
                std::max(error.floorDepth, sole.pivot(ankle.rotation).second - ankle.translation.y);
        }
    }
    error.footSlide = footSlideOf(feet, sole, legLengthOf(rig) * scale, trialFrameTime);
    return error;
}

} // namespace

FitError measurePlaybackError(const Mocap& mocap, const TrialBody& body) {
    const double seconds = std::min(mocap.loopSeconds() + 1, 120.0);
    return measureTrial(
        body, {.act = Act{Dance::Sway, &mocap}}, seconds, [&](AnimationInput& input, float legs) {
            const float ahead =
                mocap.rootMotionSpeed * body.stature / 1.72F * static_cast<float>(input.seconds);
            const Vec3 position = atHeight(mocap.path.at(input.seconds) * legs + Vec2(0, ahead), 0);
            input.velocity = (position - input.position) / static_cast<float>(trialFrameTime);
            input.position = position;
            input.act->seconds = input.seconds;
        });
}

FitError measureGaitError(const Gaits& gaits, const TrialBody& body, float speed) {
    return measureTrial(body, {.gaits = gaits}, 14, [&](AnimationInput& input, float /*legs*/) {
        constexpr float acceleration = 2;
        const auto time = static_cast<float>(input.seconds);
        const float now = std::clamp(acceleration * std::min(time - 0.5F, 13 - time), 0.F, speed);
        input.heading =
            pi / 2 * (glm::smoothstep(4.F, 5.5F, time) - glm::smoothstep(8.F, 9.5F, time));
        input.velocity = atHeight(direction(input.heading) * now, 0);
        input.position += input.velocity * static_cast<float>(trialFrameTime);
    });
}

} // namespace populace
