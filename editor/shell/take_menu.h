#pragma once

#include "shell/file_dialogs.h"
#include "workbench/workbench.h"

#include <QMenu>

class QToolBar;

namespace populace {

/// Seeking, retaking, saving and opening takes, and making scripted visitors and tests from them.
class TakeMenu : public QMenu {
    Q_OBJECT
public:
    /// `bar` is the timeline's.
    TakeMenu(Workbench& bench, FileDialogs& files, BackgroundTasks& backgroundTasks, QToolBar& bar,
             QWidget* parent);

    /// After Stop, it first reopens the last take.
    void seek(Tick tick);
    /// If the take is of the open world, the document is left as it is.
    void open(const QString& file);

Q_SIGNALS:
    /// A take has been opened for replay.
    void replayStarted();
    void memoryRequested();
    void testMade(const QString& file);
    void messagePosted(const QString& message);

private:
    void startReplay(const Take& take, PlayController::ReplayKind as);
    bool isOfTheDocument(const Take& take) const;
    void retake(Tick tick);
    void addBookmark();
    void save();
    void exportEvents();
    void exportCounts();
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
