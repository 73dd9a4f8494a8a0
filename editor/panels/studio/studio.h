#pragma once

#include "workbench/clip_edit_session.h"
#include "workbench/workbench.h"

#include <QStackedWidget>

class QComboBox;
class QLabel;
class QMenu;
class QSpinBox;
class QTreeWidget;

namespace populace {

class ClipList;
class ClipPreview;
class GaitsPanel;

/// The Studio panel, where a clip is retargeted, trimmed, checked and assigned to inhabitants.
class Studio : public QStackedWidget {
    Q_OBJECT
public:
    explicit Studio(Workbench& bench, QWidget* parent = nullptr);

    /// While the panel is hidden, it neither plays nor does any work.
    void setShown(bool shown);

    ClipEditSession& clipSession() { return clipSession_; }
    QWidget& preview() const;
    /// The id of the character that is chosen to play the clip; empty for a stock body.
    std::string character() const;

Q_SIGNALS:
    void exportRequested();
    void messagePosted(const QString& message);

private:
    QLayout* makeBar();
    QWidget* makeTabs();
    void refresh();
    void listBodies();
    void showBodies();
    void rankBodies();
    void showFrame();
    /// As the open clip plays on a body, with its present settings.
    FitError playbackErrorOn(const Profile& body) const;
    void fillLoopMenu(QMenu& menu);
    void fillMusicMenu(QMenu& menu);
    void fillAssignMenu(QMenu& menu);

    Workbench& bench_;
    ClipEditSession clipSession_;
    ClipList* clips_;
    QSpinBox* frame_;
    QComboBox* bodies_;
    ClipPreview* preview_;
    QLabel* summary_;
    QTreeWidget* ranking_;
    GaitsPanel* gaits_;
    Roster ranked_; ///< Indexed by the number that each ranking row holds.
    bool shown_ = false;
};

} // namespace populace
