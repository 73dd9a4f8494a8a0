#include "play/avatar_controls.h"

namespace populace {
namespace {

constexpr float walkingSpeed = 1.6F;
constexpr float sprintSpeed = 4.5F;
constexpr float lookRadiansPerPixel = radians(0.15F);
constexpr float keyTurnSpeed = radians(120);
constexpr float maxLookPitch = radians(75);

} // namespace

bool AvatarControls::handlesKey(int key) const {
    const std::array<int, 9> known{inputSettings_.forward, inputSettings_.back, inputSettings_.left,
                                   inputSettings_.right,   inputSettings_.run,  Qt::Key_Up,
                                   Qt::Key_Down,           Qt::Key_Left,        Qt::Key_Right};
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
    movement *= inputSettings_.sensitivity * Vec2(1, inputSettings_.inverted ? -1 : 1);
    heading_ = wrapped(heading_ - movement.x * lookRadiansPerPixel);
    pitch_ = std::clamp(pitch_ - movement.y * lookRadiansPerPixel, -maxLookPitch, maxLookPitch);
}

void AvatarControls::advance(float seconds) {
    heading_ = wrapped(heading_ + axis({Qt::Key_Left}, {Qt::Key_Right}) * keyTurnSpeed * seconds);
}

Steer AvatarControls::steering() const {
    const Vec2 input(
        axis({inputSettings_.left}, {inputSettings_.right}),
        axis({inputSettings_.forward, Qt::Key_Up}, {inputSettings_.back, Qt::Key_Down}));
    const float speed = held_.contains(inputSettings_.run) ? sprintSpeed : walkingSpeed;
    return {.velocity = fromBody(unitOr(input, Vec2(0)), direction(heading_)) * speed,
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
