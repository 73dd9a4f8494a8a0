#pragma once

#include "panels/problems/problem_list.h"
#include "panels/viewport/viewport.h"
#include "shell/file_dialogs.h"

#include <QMainWindow>

namespace populace {

/// Holds the document, the panels and the actions, and connects them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `software` is whether the renderer is, which sets the quality that it starts at.
    MainWindow(const Plugins& plugins, bool software);
    ~MainWindow() override;

    void open(Project project, const Diagnostics& warnings);
    void offerRecovery() { files_.offerRecovery(); }
    void play();
    void stop();

    Document& document() { return document_; }
    Viewport& viewport() { return *viewport_; }
    /// Null outside play.
    PlaySession* session() const { return session_.get(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QDockWidget* addDock(const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    void addDocks();
    void addFileMenu();

    void addPlaceMenu(QToolBar& bar);
    void addViewMenu();
    void addPlayMenu(QToolBar& bar);
    void addPaces(QMenu* menu);
    void followDocument();
    void finishTyping();
    void remark(const QString& message);

    Document document_;
    FileDialogs files_;
    std::unique_ptr<PlaySession> session_;
    Viewport* viewport_;
    ProblemList* problems_;

    QAction* play_ = nullptr;
    QAction* pause_ = nullptr;
    QAction* step_ = nullptr;
    QAction* stop_ = nullptr;
    float pace_ = 1;
    QMenu* avatar_ = nullptr;
};

} // namespace populace
