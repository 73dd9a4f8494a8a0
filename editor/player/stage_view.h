#pragma once

#include "play/mouse_look.h"
#include "player/block_aim.h"
#include "player/persona.h"
#include "player/stage_picture.h"

namespace populace {

/// The picture, with the keys and the mouse that walk, look, carry and build.
class StageView : public StagePicture {
    Q_OBJECT
public:
    StageView(Outing& outing, Theatre& theatre, std::size_t level);

    void setLikings(const Likings& likings);
    void holdMouse(bool hold);

Q_SIGNALS:
    void chatWanted();
    /// Counted from 0, by the number keys.
    void gestureWanted(int index);

protected:
    void paintOver(QPainter& painter, const Camera& camera) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    bool builds() const;
    BlockAim aim() const;
    Inhabitant inhabitantAt(const QPointF& pixel) const;
    QString advice() const;

    Likings likings_;
    MouseLook look_;
    QPointF pointer_;
    bool holdsMouse_ = false;
    bool building_ = false;
    std::uint8_t colour_ = 0;
};

} // namespace populace
