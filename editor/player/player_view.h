#pragma once

#include "player/block_target.h"
#include "player/player_canvas.h"
#include "player/player_profile.h"
#include "pointer/pointer_lock.h"

#include <optional>

namespace populace {

/// The player's view, with the keyboard and mouse input for walking, looking, carrying and
/// building.
class PlayerView : public PlayerCanvas {
    Q_OBJECT
public:
    PlayerView(PlayerSession& playerSession, SceneRenderer& sceneRenderer, std::size_t level);

    void setPreferences(const PlayerPreferences& playerPreferences);
    void captureMouse(bool hold);

Q_SIGNALS:
    void chatRequested();
    /// A number key was pressed. `index` counts from 0.
    void gestureRequested(int index);

protected:
    void paintOver(QPainter& painter, const Camera& camera) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    bool isMouseCaptured() const { return pointerLock_.has_value(); }
    bool isBuilding() const;
    BlockTarget blockTarget() const;
    Inhabitant inhabitantAt(const QPointF& pixel) const;
    QString hintText() const;

    PlayerPreferences playerPreferences_;
    std::optional<PointerLock> pointerLock_;
    QPointF pointer_;
    bool building_ = false;
    std::uint8_t colour_ = 0;
};

} // namespace populace
