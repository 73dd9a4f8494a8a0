#include "bodies/motion/gaze.h"

#include "anim/humanoid.h"

namespace populace {

Vec2 Gaze::headFor(Vec2 wanted, float droop) const {
    // Small elevations move only the eyes, so the head is level most of the time.
    constexpr float eyesAlone = radians(10);
    const float elevation = wanted.y - std::clamp(wanted.y, -eyesAlone, eyesAlone) - 0.3F * droop;
    return glm::clamp(Vec2(wanted.x, elevation), -maxNeckAngle_ * Vec2(1, 0.55F),
                      maxNeckAngle_ * Vec2(1, 0.5F));
}

void Gaze::reset(Vec2 wanted, float droop) {
    eyes_ = wanted;
    head_ = {headFor(wanted, droop)};
}

void Gaze::advance(Vec2 wanted, float droop, float seconds) {
    eyes_ = glm::mix(eyes_, wanted, smoothingFactor(30, seconds));
    head_.follow(headFor(wanted, droop), 9, 1, seconds);
}

void aimHead(Poser& poser, std::size_t head, Vec2 gaze, float gyroscope) {
    const Quat posed = poser.at(head).rotation;
    const Quat level = glm::normalize(Quat(posed.w, 0, posed.y, 0));
    float weight = 0.3F;
    for (int joint = poser.rig()[head].parent; joint > 0 && weight > 0.1F;
         joint = poser.rig()[static_cast<std::size_t>(joint)].parent, weight /= 2) {
        poser.turn(static_cast<std::size_t>(joint), turned(gaze.x * weight, toTop));
    }
    poser.set(head, turned(gaze.x, toTop) * glm::slerp(posed, level, gyroscope) *
                        turned(-gaze.y, toLeft));
}

} // namespace populace
