#pragma once

#include "player/guest_panel.h"
#include "player/stage_view.h"

#include <QMainWindow>

namespace populace {

/// Holds an outing's view, its panel and the menus, and connects them.
class PlayerWindow : public QMainWindow {
    Q_OBJECT
public:
    /// `software` is whether the renderer is, which sets the quality that it starts at.
    PlayerWindow(PlayerSession& playerSession, SceneRenderer& sceneRenderer,
                 const PlayerProfile& playerProfile, bool software);

    PlayerView& view() const { return *view_; }

private:
    void addVisitMenu();
    void addViewMenu();
    void changeAvatar();
    void changePreferences();
    void showTitle();
    void showMessage(const QString& message);

    PlayerSession& playerSession_;
    SceneRenderer& sceneRenderer_;
    PlayerProfile playerProfile_;
    PlayerView* view_;
    VisitorPanel* panel_;
};

} // namespace populace
