#pragma once

#include "player/player_view.h"
#include "player/visitor_panel.h"

#include <QMainWindow>

namespace populace {

/// The player's main window: it holds and connects a session's view, its panel and the menus.
class PlayerWindow : public QMainWindow {
    Q_OBJECT
public:
    /// `software` says whether rendering is in software, which lowers the initial quality.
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
