#pragma once

#include "workbench/workbench.h"

#include <QMainWindow>

namespace populace {

class EditingView;
class Library;
class OutlinerPanel;
class ProblemList;
class PublishPanel;
class ScenarioList;
class Studio;
class TimelinePanel;
class Viewport;
class WelcomePage;

/// An arrangement of the panels for one kind of work.
enum class Workspace : std::uint8_t { Design, Animate, Test, Film };

/// Makes a window's panels, each in a dock, and lays them out.
class Docks : public QObject {
    Q_OBJECT
public:
    /// `quality` is the scene view's initial quality level.
    Docks(QMainWindow& window, Workbench& bench, std::size_t quality);
    /// Deletes the panels, since they refer to the workbench.
    ~Docks() override;

    Viewport& viewport() const { return *viewport_; }
    EditingView& plan() const { return *plan_; }
    OutlinerPanel& outliner() const { return *outliner_; }
    ProblemList& problems() const { return *problems_; }
    Library& library() const { return *library_; }
    WelcomePage& welcome() const { return *welcome_; }
    TimelinePanel& timeline() const { return *timeline_; }
    ScenarioList& tests() const { return *tests_; }
    Studio& studio() const { return *studio_; }
    PublishPanel& publishing() const { return *publishing_; }

    /// Brings a panel to the front, even if it was closed.
    static void raise(const QWidget& panel);

    /// Adds an action for each panel, the stock layouts, and those that the user has saved.
    void fillWindowMenu(QMenu* menu);

    Workspace workspace() const { return workspace_; }
    /// Each keeps its panels as they were left.
    void setWorkspace(Workspace workspace);

Q_SIGNALS:
    void workspaceChanged();

protected:
    /// A right click on a tab offers to float or close its panel.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Views : bool { Tabbed, SideBySide };

    template <class Panel>
    Panel* add(const QString& title, Panel* panel);
    QDockWidget* dock(const QString& panel) const;
    void arrange(Views views);
    void showPanelsOfWorkspace(Views views);
    void fillLayoutMenu(QMenu* menu);

    QMainWindow& window_;
    std::vector<QDockWidget*> docks_;
    QTimer titleTimer_;
    Workspace workspace_ = Workspace::Design;
    std::map<Workspace, QByteArray> leftLayouts_;
    Viewport* viewport_;
    EditingView* plan_;
    OutlinerPanel* outliner_;
    ProblemList* problems_;
    Library* library_;
    WelcomePage* welcome_;
    TimelinePanel* timeline_;
    ScenarioList* tests_;
    Studio* studio_;
    PublishPanel* publishing_;
};

} // namespace populace
