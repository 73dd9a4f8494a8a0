#pragma once

#include "panels/viewport/viewport.h"
#include "shell/docks.h"
#include "shell/import_dialogs.h"

namespace populace {

class LevelBanner;
class PlayMenu;

/// Holds the workbench, the panels and the menus, and connects them.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    /// `software` says whether rendering is in software, which lowers the initial quality.
    MainWindow(const Plugins& plugins, bool software);
    ~MainWindow() override;

    void open(Project project, const Diagnostics& warnings);
    void welcome();
    void openTake(const QString& file) { files_.openFiles({file}); }
    void offerRecovery() { files_.offerRecovery(); }
    void play();

    Workbench& bench() { return bench_; }
    Document& document() { return bench_.document; }
    Viewport& viewport() { return docks_.viewport(); }
    /// Null outside play.
    PlaySession* session() const { return bench_.playController.session(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QAction* action(const char* name) const { return findChild<QAction*>(name); }
    void addFileMenu();
    void addEditMenu();
    /// Returns the menu of the overlays.
    QMenu& addViewMenu();
    void addWorkspaces(QMenu* menu, QToolBar& bar);
    void addViewControls(const QList<QAction*>& tools, QMenu& overlays);
    void addTakeMenu();
    void connectFiles();
    void frameSelection();
    void placeDropped(const QStringList& ids);
    void showTitle();
    void commitPendingInput();
    void showMessage(const QString& message);

    Workbench bench_;
    BackgroundTasks backgroundTasks_{this};
    FileDialogs files_{bench_.document, backgroundTasks_, this};
    ImportDialogs imports_{bench_.document, files_, this};
    Docks docks_;
    PlayMenu* play_ = nullptr;
    LevelBanner* levelBanner_ = nullptr;
    /// Where on the ground the file that is being imported was dropped.
    std::optional<Placement> dropped_;
};

} // namespace populace
