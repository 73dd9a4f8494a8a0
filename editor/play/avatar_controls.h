#pragma once

#include "scene/camera.h"
#include "tick/frame.h"

#include <Qt>

#include <set>

namespace populace {

/// Turns keyboard and mouse input into an avatar's commands.
class AvatarControls {
public:
    /// Key bindings and mouse settings. The arrow keys always work too.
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
    /// Turns the view by a mouse movement, in pixels.
    void look(Vec2 movement);
    /// Applies the held turn keys for this many seconds.
    void advance(float seconds);

    Steer steering() const;

    /// Points a camera in the local look direction, which the host may not have received yet.
    void aim(Camera& camera) const;

private:
    float axis(std::initializer_list<int> more, std::initializer_list<int> less) const;

    InputSettings inputSettings_;
    std::set<int> held_;
    float heading_;
    float pitch_ = radians(-6);
};

} // namespace populace
