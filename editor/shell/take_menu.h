#pragma once

#include "shell/file_dialogs.h"
#include "tools/workbench.h"

#include <QMenu>

class QToolBar;

namespace populace {

/// Winding, retaking, saving and opening takes, and making company and tests of them.
class TakeMenu : public QMenu {
    Q_OBJECT
public:
    /// `bar` is the timeline's.
    TakeMenu(Workbench& bench, FileDialogs& files, BackgroundTasks& backgroundTasks, QToolBar& bar,
             QWidget* parent);

    /// After Stop, it opens the last take again first.
    void seek(Tick tick);
    /// A take of the world that is open leaves the document as it is.
    void open(const QString& file);

Q_SIGNALS:
    /// There is a take to look at.
    void replayStarted();
    void testMade(const QString& file);
    void messagePosted(const QString& message);

private:
    void startReplay(const Take& take, PlayController::ReplayKind as);
    bool isOfTheDocument(const Take& take) const;
    void retake(Tick tick);
    void addBookmark();
    void save();
    void exportEvents();
    void summarise();
    void keepVisitor();
    void fillDismissMenu(QMenu& menu);
    void makeTest();
    void updateActions();

    Workbench& bench_;
    FileDialogs& files_;
    BackgroundTasks& backgroundTasks_;
    std::vector<std::pair<QAction*, std::function<bool()>>>
        enableConditions_; ///< When each is enabled.
};

} // namespace populace
