#pragma once

#include "scene/camera.h"
#include "spatial/scenery.h"
#include "tick/frame.h"

#include <set>

namespace populace {

/// Keys and mouse to an avatar's commands, and the camera that goes with it.
class AvatarControls {
public:
    explicit AvatarControls(float heading) : heading_(heading) {}

    /// Takes a `Qt::Key`, and returns whether it is one that moves the avatar.
    bool setKey(int key, bool down);
    void releaseKeys() { held_.clear(); }
    /// By a movement of the mouse, in pixels.
    void look(Vec2 movement);
    /// Lets the keys that turn do so, for this many seconds.
    void advance(float seconds);

    Steer steering() const;

    /// In first person the picture is exactly as wide as the avatar's cone.
    Camera camera(const Figure& avatar, const Profile& profile, const Scenery& scenery,
                  bool thirdPerson) const;

private:
    float axis(std::initializer_list<int> more, std::initializer_list<int> less) const;

    std::set<int> held_;
    float heading_;
    float pitch_ = radians(-6);
};

} // namespace populace
