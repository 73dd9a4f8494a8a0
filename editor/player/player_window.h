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
    PlayerWindow(Outing& outing, Theatre& theatre, const Persona& persona, bool software);

    StageView& view() const { return *view_; }

private:
    void addVisitMenu();
    void addViewMenu();
    void changeAttire();
    void changeLikings();
    void showTitle();
    void remark(const QString& message);

    Outing& outing_;
    Theatre& theatre_;
    Persona persona_;
    StageView* view_;
    GuestPanel* panel_;
};

} // namespace populace
