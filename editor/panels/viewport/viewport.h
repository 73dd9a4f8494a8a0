#pragma once

#include "panels/viewport/fly_controls.h"
#include "panels/viewport/scene_view.h"
#include "pointer/pointer_lock.h"

#include <optional>

namespace populace {

/// A scene view that in play takes the mouse and keys, to steer the avatar or a possessed agent.
/// While the right button turns the free camera, the keys fly it.
class Viewport : public SceneView {
    Q_OBJECT
public:
    Viewport(Workbench& bench, std::size_t quality, QWidget* parent = nullptr);

    bool isMouseCaptured() const override { return pointerLock_.has_value(); }
    /// The mouse is captured only while there is someone to steer.
    void captureMouse(bool hold);

Q_SIGNALS:
    void mouseCaptureChanged(bool captured);

protected:
    void turn(Vec2 movement) override;
    void clickedNothing() override;
    QString hintText() const override;

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    bool steers() const;
    bool fliesWith(int key) const;

    std::optional<PointerLock> pointerLock_;
    FlyControls flyControls_{orbit()};
};

} // namespace populace
