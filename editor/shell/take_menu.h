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
    TakeMenu(Workbench& bench, FileDialogs& files, Errands& errands, QToolBar& bar,
             QWidget* parent);

    /// After Stop, it opens the last take again first.
    void seek(Tick tick);
    /// A take of the world that is open leaves the document as it is.
    void open(const QString& file);

Q_SIGNALS:
    /// There is a take to look at.
    void screened();
    void testMade(const QString& file);
    void remarked(const QString& message);

private:
    void screen(const Take& take, Playhouse::Screened as);
    bool isOfTheDocument(const Take& take) const;
    void retake(Tick tick);
    void addBookmark();
    void save();
    void exportEvents();
    void summarise();
    void keepVisitor();
    void fillCompanyMenu(QMenu& menu);
    void makeTest();
    void follow();

    Workbench& bench_;
    FileDialogs& files_;
    Errands& errands_;
    std::vector<std::pair<QAction*, std::function<bool()>>> conditions_; ///< When each is enabled.
};

} // namespace populace
