#pragma once

#include "scene/camera.h"

#include "tick/frame.h"

#include <set>

namespace populace {

/// Keys and mouse to an avatar's commands.
class AvatarControls {
public:
    explicit AvatarControls(float heading) : heading_(heading) {}

    /// Whether a `Qt::Key` is one that moves the avatar.
    static bool takes(int key);
    void setKey(int key, bool down);
    void releaseKeys() { held_.clear(); }
    /// By a movement of the mouse, in pixels.
    void look(Vec2 movement);
    /// Lets the keys that turn do so, for this many seconds.
    void advance(float seconds);

    Steer steering() const;

    /// Points a camera where the visitor is looking, which the host may not have heard yet.
    void aim(Camera& camera) const;

private:
    float axis(std::initializer_list<int> more, std::initializer_list<int> less) const;

    std::set<int> held_;
    float heading_;
    float pitch_ = radians(-6);
};

} // namespace populace
