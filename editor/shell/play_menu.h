#pragma once

#include "launch/background_tasks.h"
#include "panels/viewport/viewport.h"
#include "shell/avatar_menu.h"

#include <QMenu>

class QToolBar;

namespace populace {

/// Starts, pauses and stops play and sets its speed. Each command is enabled only while it can act.
class PlayMenu : public QMenu {
    Q_OBJECT
public:
    PlayMenu(Workbench& bench, Viewport& viewport, BackgroundTasks& backgroundTasks,
             const AvatarMenu& avatar, QToolBar& bar, QWidget* parent);

    /// Starts play with an avatar at the entry, or resumes it if it is paused.
    void play();

Q_SIGNALS:
    /// The world is about to be played as it stands. `walking` is whether there will be an avatar.
    void starting(bool walking);

private:
    PlaySession* session() const { return bench_.playController.session(); }
    void start(const std::optional<Enter>& arrival);
    void playFromHere();
    void possess(bool on);
    void addSpeedMenu(QToolBar& bar);
    void updateActions();

    Workbench& bench_;
    Viewport& viewport_;
    BackgroundTasks& backgroundTasks_;
    const AvatarMenu& avatar_;
    QAction* play_;
    QAction* fromHere_;
    QAction* simulate_;
    QAction* pause_;
    QAction* step_;
    QAction* stop_;
    QAction* possess_;
    float playbackSpeed_ = 1;
};

} // namespace populace
