#include "play/avatar_controls.h"

#include <Qt>

namespace populace {
namespace {

constexpr float walkingSpeed = 1.6F;
constexpr float sprintSpeed = 4.5F;
constexpr float turnForPixel = radians(0.15F);
constexpr float keyTurnSpeed = radians(120);
constexpr float steepest = radians(75);

} // namespace

bool AvatarControls::takes(int key) {
    constexpr std::array<int, 9> known{Qt::Key_W,    Qt::Key_A,     Qt::Key_S,
                                       Qt::Key_D,    Qt::Key_Up,    Qt::Key_Down,
                                       Qt::Key_Left, Qt::Key_Right, Qt::Key_Shift};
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
    heading_ = wrapped(heading_ - movement.x * turnForPixel);
    pitch_ = std::clamp(pitch_ - movement.y * turnForPixel, -steepest, steepest);
}

void AvatarControls::advance(float seconds) {
    heading_ = wrapped(heading_ + axis({Qt::Key_Left}, {Qt::Key_Right}) * keyTurnSpeed * seconds);
}

Steer AvatarControls::steering() const {
    const Vec2 way(axis({Qt::Key_A}, {Qt::Key_D}),
                   axis({Qt::Key_W, Qt::Key_Up}, {Qt::Key_S, Qt::Key_Down}));
    const float speed = held_.contains(Qt::Key_Shift) ? sprintSpeed : walkingSpeed;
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
