#include "play/avatar_controls.h"

namespace populace {
namespace {

constexpr float walkingSpeed = 1.6F;
constexpr float sprintSpeed = 4.5F;
constexpr float turnForPixel = radians(0.15F);
constexpr float keyTurnSpeed = radians(120);
constexpr float steepest = radians(75);

} // namespace

bool AvatarControls::takes(int key) const {
    const std::array<int, 9> known{habits_.forward, habits_.back, habits_.left,
                                   habits_.right,   habits_.run,  Qt::Key_Up,
                                   Qt::Key_Down,    Qt::Key_Left, Qt::Key_Right};
    return std::ranges::count(known, key) > 0;
}

void AvatarControls::setKey(int key, bool down) {
    if (down) {
        held_.insert(key);
    } else {
        held_.erase(key);
    }
}

void AvatarControls::look(Vec2 movement) {
    movement *= habits_.sensitivity * Vec2(1, habits_.inverted ? -1 : 1);
    heading_ = wrapped(heading_ - movement.x * turnForPixel);
    pitch_ = std::clamp(pitch_ - movement.y * turnForPixel, -steepest, steepest);
}

void AvatarControls::advance(float seconds) {
    heading_ = wrapped(heading_ + axis({Qt::Key_Left}, {Qt::Key_Right}) * keyTurnSpeed * seconds);
}

Steer AvatarControls::steering() const {
    const Vec2 way(axis({habits_.left}, {habits_.right}),
                   axis({habits_.forward, Qt::Key_Up}, {habits_.back, Qt::Key_Down}));
    const float speed = held_.contains(habits_.run) ? sprintSpeed : walkingSpeed;
    return {.velocity = fromBody(unitOr(way, Vec2(0)), direction(heading_)) * speed,
            .heading = heading_};
}

void AvatarControls::aim(Camera& camera) const {
    camera.heading = heading_;
    camera.pitch = pitch_;
}

float AvatarControls::axis(std::initializer_list<int> more, std::initializer_list<int> less) const {
    const auto isHeld = [&](int key) { return held_.contains(key); };
    return (std::ranges::any_of(more, isHeld) ? 1.F : 0.F) -
           (std::ranges::any_of(less, isHeld) ? 1.F : 0.F);
}

} // namespace populace
