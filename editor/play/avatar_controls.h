#pragma once

#include "scene/camera.h"
#include "tick/frame.h"

#include <Qt>

#include <set>

namespace populace {

/// Keys and mouse to an avatar's commands.
class AvatarControls {
public:
    /// The arrow keys work too, whatever these are.
    struct InputSettings {
        int forward = Qt::Key_W;
        int back = Qt::Key_S;
        int left = Qt::Key_A;
        int right = Qt::Key_D;
        int run = Qt::Key_Shift;
        float sensitivity = 1;
        bool inverted = false;
    };

    explicit AvatarControls(float heading) : heading_(heading) {}

    void setInputSettings(const InputSettings& inputSettings) { inputSettings_ = inputSettings; }
    void setHeading(float heading) { heading_ = heading; }

    /// Whether a `Qt::EntityKey` is one that moves the avatar.
    bool handlesKey(int key) const;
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

    InputSettings inputSettings_;
    std::set<int> held_;
    float heading_;
    float pitch_ = radians(-6);
};

} // namespace populace
