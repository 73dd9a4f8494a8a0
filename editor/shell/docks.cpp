#include "shell/docks.h"

#include "panels/fish/fish_panel.h"
#include "panels/forces/force_panel.h"
#include "panels/library/library.h"
#include "panels/memory/memory_list.h"
#include "panels/minds/mind_panel.h"
#include "panels/outliner/outliner_panel.h"
#include "panels/problems/problem_list.h"
#include "panels/properties/gene_bar.h"
#include "panels/properties/property_sheet.h"
#include "panels/publish/publish_panel.h"
#include "panels/scenarios/scenario_list.h"
#include "panels/species/species_graph.h"
#include "panels/studio/studio.h"
#include "panels/timeline/timeline_panel.h"
#include "panels/viewport/agent_view.h"
#include "panels/viewport/plan_view.h"
#include "panels/viewport/viewport.h"
#include "panels/why/why_panel.h"
#include "shell/actions.h"
#include "shell/dock_title.h"
#include "shell/preferences.h"
#include "shell/welcome_page.h"

#include <QCollator>
#include <QContextMenuEvent>
#include <QDockWidget>
#include <QInputDialog>
#include <QTabBar>

namespace populace {

template <class Panel>
Panel* Docks::add(const QString& title, Panel* panel) {
    auto* holder = docks_.emplace_back(new QDockWidget(title, &window_));
    holder->setObjectName(panel->objectName() + "Dock");
    holder->setWidget(panel);
    auto* bar = new DockTitle(*holder, window_);
    holder->setTitleBarWidget(bar);
    connect(&titleTimer_, &QTimer::timeout, bar, &DockTitle::followLayout);
    const auto updateTitles = qOverload<>(&QTimer::start);
    connect(holder, &QDockWidget::visibilityChanged, &titleTimer_, updateTitles);
    connect(holder, &QDockWidget::dockLocationChanged, &titleTimer_, updateTitles);
    connect(holder, &QDockWidget::topLevelChanged, &titleTimer_, updateTitles);
    if constexpr (requires { &Panel::setShown; }) {
        connect(holder, &QDockWidget::visibilityChanged, panel, &Panel::setShown);
    }
    return panel;
}

Docks::Docks(QMainWindow& window, Workbench& bench, std::size_t quality)
    : window_(window), viewport_(add(tr("Scene"), new Viewport(bench, quality))),
      plan_(add(tr("Top View"), new PlanView(bench))),
      outliner_(add(tr("Outliner"), new OutlinerPanel(bench.document))),
      problems_(add(tr("Problems"), new ProblemList(bench.document))),
      library_(add(tr("Library"), new Library(bench))),
      welcome_(add(tr("Welcome"), new WelcomePage)),
      timeline_(add(tr("Timeline"), new TimelinePanel(bench.document, bench.playController))),
      tests_(add(tr("Tests"), new ScenarioList(bench.document))),
      studio_(add(tr("Studio"), new Studio(bench))),
      publishing_(add(tr("Publish"), new PublishPanel(bench.document))) {
    add(tr("Inhabitant View"), new AgentView(bench));
    add(tr("Species"), new SpeciesGraph(bench));
    add(tr("Memory"), new MemoryList(bench));
    add(tr("Forces"), new ForcePanel(bench));
    add(tr("Fish", "a panel"), new FishPanel(bench));
    auto* minds = add(tr("Minds"), new MindPanel(bench));
    connect(minds, &MindPanel::showRequested, this, [minds] { raise(*minds); });
    // At the height that a dock starts with, a state graph cannot be read.
    connect(dock("minds"), &QDockWidget::visibilityChanged, this, [this](bool shown) {
        if (const int least = window_.height() * 3 / 8; shown && dock("minds")->height() < least) {
            window_.resizeDocks({dock("minds")}, {least}, Qt::Vertical);
        }
    });
    PropertySheet* sheet =
        add(tr("Properties"),
            new PropertySheet(bench.document, new GeneBar(bench.document, bench.sceneSync)));
    const auto reveal = [sheet](const PropertyPath& path) {
        raise(*sheet);
        sheet->reveal(path);
    };
    connect(add(tr("Why"), new WhyPanel(bench)), &WhyPanel::propertyRequested, sheet, reveal);
    connect(library_, &Library::propertyRequested, sheet, reveal);
    connect(&bench.playController, &PlayController::playbackChanged, this, [this, &bench] {
        if (bench.playController.session() != nullptr && bench.playController.session()->paused()) {
            dock("timeline")->show();
        }
    });
    titleTimer_.setSingleShot(true);
    window.installEventFilter(this);
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks |
                          QMainWindow::GroupedDragging);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    arrange(Views::Tabbed);

    connect(&outliner_->tree(), &Outliner::doubleClicked, viewport_, &Viewport::frameSelection);
    connect(&outliner_->tree(), &Outliner::doubleClicked, plan_, &EditingView::frameSelection);
    connect(problems_, &ProblemList::countChanged, this, [this](int count) {
        dock("problems")
            ->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
    });
    connect(&bench.document, &Document::replaced, this, [this] {
        if (dock("welcome")->isVisible()) {
            dock("welcome")->hide();
            raise(*viewport_);
        }
    });
    // A tool is of no use without a view to use it in.
    connect(&bench.toolbox, &Toolbox::changed, this, [this, &bench] {
        if (bench.toolbox.tool() != nullptr && viewport_->visibleRegion().isEmpty() &&
            plan_->visibleRegion().isEmpty()) {
            raise(*viewport_);
        }
    });
}

Docks::~Docks() {
    qDeleteAll(docks_);
}

QDockWidget* Docks::dock(const QString& panel) const {
    return *std::ranges::find(docks_, panel + "Dock", &QObject::objectName);
}

void Docks::raise(const QWidget& panel) {
    panel.parentWidget()->show();
    panel.parentWidget()->raise();
}

bool Docks::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* click =
        event->type() == QEvent::ContextMenu ? dynamic_cast<QContextMenuEvent*>(event) : nullptr;
    const auto* tabs =
        click != nullptr ? qobject_cast<QTabBar*>(window_.childAt(click->pos())) : nullptr;
    if (tabs == nullptr) {
        return false;
    }
    const auto holder = std::ranges::find(
        docks_, tabs->tabText(tabs->tabAt(tabs->mapFromGlobal(click->globalPos()))),
        &QWidget::windowTitle);
    if (holder != docks_.end()) {
        QMenu menu;
        menu.addAction(tr("Float"), this, [holder] { (*holder)->setFloating(true); });
        menu.addAction(tr("Close"), *holder, &QWidget::close);
        menu.exec(click->globalPos());
    }
    return true;
}

void Docks::setWorkspace(Workspace workspace) {
    leftLayouts_[workspace_] = window_.saveState();
    workspace_ = workspace;
    if (leftLayouts_.contains(workspace)) {
        window_.restoreState(leftLayouts_[workspace]);
    } else {
        arrange(Views::Tabbed);
    }
    Q_EMIT workspaceChanged();
}

void Docks::arrange(Views views) {
    for (QDockWidget* holder : docks_) {
        holder->setFloating(false);
        window_.removeDockWidget(holder);
    }
    const auto split = [&](const char* first, const char* second, Qt::Orientation orientation) {
        window_.addDockWidget(Qt::LeftDockWidgetArea, dock(second));
        window_.splitDockWidget(dock(first), dock(second), orientation);
        dock(second)->show();
    };
    const auto tab = [&](const char* first, const char* second) {
        window_.tabifyDockWidget(dock(first), dock(second));
        dock(second)->show();
    };
    window_.addDockWidget(Qt::LeftDockWidgetArea, dock("outliner"));
    dock("outliner")->show();
    split("outliner", "scene", Qt::Horizontal);
    split("scene", "properties", Qt::Horizontal);
    split("outliner", "library", Qt::Vertical);
    split("scene", "timeline", Qt::Vertical);
    if (views == Views::SideBySide) {
        split("scene", "plan", Qt::Vertical);
        split("plan", "eyes", Qt::Horizontal);
    } else {
        tab("scene", "plan");
        tab("scene", "eyes");
    }
    tab("scene", "species");
    tab("scene", "studio");
    tab("scene", "tests");
    tab("scene", "welcome");
    tab("properties", "why");
    tab("properties", "publishing");
    tab("outliner", "problems");
    tab("library", "memory");
    window_.resizeDocks({dock("scene"), dock("timeline")}, {window_.height(), 1}, Qt::Vertical);
    window_.addDockWidget(Qt::BottomDockWidgetArea, dock("forces"));
    window_.tabifyDockWidget(dock("forces"), dock("minds"));
    window_.tabifyDockWidget(dock("forces"), dock("fish"));
    showPanelsOfWorkspace(views);
    constexpr int left = 256;
    constexpr int right = 356;
    window_.resizeDocks({dock("outliner"), dock("scene"), dock("properties")},
                        {left, window_.width() - left - right, right}, Qt::Horizontal);
    window_.resizeDocks({dock("outliner"), dock("library")},
                        {window_.height() * 2 / 5, window_.height() * 3 / 5}, Qt::Vertical);
    if (views == Views::SideBySide) {
        window_.resizeDocks({dock("scene"), dock("plan")},
                            {window_.height() * 3 / 5, window_.height() * 2 / 5}, Qt::Vertical);
    }
}

void Docks::showPanelsOfWorkspace(Views views) {
    // Of those that share a place, the last is in front.
    static const std::array<QStringList, 4> panels{
        QStringList{"problems", "outliner", "library", "plan", "species", "scene", "why",
                    "properties"},
        QStringList{"problems", "outliner", "library", "scene", "studio", "properties"},
        QStringList{"problems", "outliner", "memory", "plan", "eyes", "tests", "scene", "timeline",
                    "properties", "publishing", "why"},
        QStringList{"problems", "outliner", "plan", "eyes", "scene", "timeline", "properties"}};
    const QStringList shown =
        (views == Views::SideBySide ? QStringList{"plan", "eyes"} : QStringList()) +
        panels.at(static_cast<std::size_t>(workspace_));
    for (QDockWidget* holder : docks_) {
        holder->setVisible(shown.contains(holder->widget()->objectName()));
    }
    for (const QString& panel : shown) {
        dock(panel)->raise();
    }
}

void Docks::fillWindowMenu(QMenu* menu) {
    std::vector<QDockWidget*> listed = docks_;
    std::ranges::sort(listed, QCollator(), &QDockWidget::windowTitle);
    for (QDockWidget* holder : listed) {
        addCommand(menu, qPrintable("show." + holder->widget()->objectName()),
                   holder->windowTitle(), {}, [holder] {
                       raise(*holder->widget());
                       holder->widget()->setFocus();
                   });
    }
    menu->addSeparator();
    addCommand(menu, "tabbedLayout", tr("Defa&ult Layout"), {}, [this] { arrange(Views::Tabbed); });
    addCommand(menu, "sideBySideLayout", tr("Three Views Side &by Side"), {},
               [this] { arrange(Views::SideBySide); });
    addCommand(menu, "saveLayout", tr("Save This &Layout…"), {}, [this] {
        const QString name =
            QInputDialog::getText(&window_, tr("Save this layout"), tr("Layout name:")).trimmed();
        if (!name.isEmpty()) {
            preferences::setLayout(name, window_.saveState());
        }
    });
    QMenu* saved = menu->addMenu(tr("Sa&ved Layouts"));
    saved->setObjectName("savedLayouts");
    connect(saved, &QMenu::aboutToShow, this, [this, saved] { fillLayoutMenu(saved); });
}

void Docks::fillLayoutMenu(QMenu* menu) {
    const QVariantMap layouts = preferences::layouts();
    menu->clear();
    if (layouts.isEmpty()) {
        menu->addAction(tr("None is saved yet"))->setEnabled(false);
    }
    for (const QString& name : layouts.keys()) {
        menu->addAction(
            QString(name).replace('&', "&&"), this,
            [this, state = layouts[name].toByteArray()] { window_.restoreState(state); });
    }
    menu->addSeparator();
    for (const QString& name : layouts.keys()) {
        menu->addAction(tr("Delete “%1”").arg(name).replace('&', "&&"), this,
                        [name] { preferences::setLayout(name, {}); });
    }
}

} // namespace populace
