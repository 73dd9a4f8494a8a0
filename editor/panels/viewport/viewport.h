#pragma once

#include "panels/viewport/scene_view.h"
#include "tools/grips.h"

namespace populace {

/// A scene view that takes the mouse and keys: for editing, or for walking in play.
class Viewport : public SceneView {
    Q_OBJECT

public:
    Viewport(Document& document, std::size_t quality, QWidget* parent = nullptr);

    /// Takes the mouse for this session, or with null goes back to editing.
    void play(PlaySession* session);
    /// Something to add where the ground is clicked, facing a heading.
    struct Placing {
        QString noun;
        std::function<void(const Vec3&, float)> addAt;
    };
    /// None goes back to selecting.
    void setPlacing(std::optional<Placing> placing);

    bool holdsMouse() const { return holdsMouse_; }
    void holdMouse(bool hold);

Q_SIGNALS:
    void placingEnded();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void placeAt(Vec2 pixel);
    std::optional<Grip> gripUnder(Vec2 pixel) const;
    void lookTo(const QPoint& global);
    void backOut();
    void advise();

    Document& document_;
    std::optional<Placing> placing_;
    bool holdsMouse_ = false;
    std::optional<QPoint> lastLook_;

    // Of the press that is going on.
    bool pressed_ = false;
    bool moved_ = false;
    Vec2 pressedAt_{0};
    Vec2 lastAt_{0};
    std::unique_ptr<Drag> drag_;
};

} // namespace populace
