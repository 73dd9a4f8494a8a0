#include "shell/main_window.h"

#include "core/language.h"
#include "document/folder_edits.h"
#include "document/names.h"
#include "help/help_menu.h"
#include "help/language_choice.h"
#include "operations/authoring.h"
#include "panels/library/library.h"
#include "panels/library/tool_drag.h"
#include "panels/outliner/outliner_panel.h"
#include "panels/problems/problem_list.h"
#include "panels/publish/publish_panel.h"
#include "panels/scenarios/scenario_list.h"
#include "panels/studio/studio.h"
#include "panels/timeline/timeline_panel.h"
#include "panels/viewport/axis_widget.h"
#include "shell/actions.h"
#include "shell/arrange_menu.h"
#include "shell/camera_menu.h"
#include "shell/clip_import_banner.h"
#include "shell/command_palette.h"
#include "shell/edit_menu.h"
#include "shell/exports.h"
#include "shell/level_banner.h"
#include "shell/level_bar.h"
#include "shell/manual_topics.h"
#include "shell/part_dialog.h"
#include "shell/play_menu.h"
#include "shell/preferences.h"
#include "shell/take_menu.h"
#include "shell/theme.h"
#include "shell/tool_menu.h"
#include "shell/view_controls.h"
#include "shell/view_menus.h"
#include "shell/welcome_page.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace populace {
namespace {

QMainWindow& prepared(QMainWindow& window) {
    applyTheme(preferences::dark());
    constexpr QSize frame(4, 32);
    window.resize(QSize(1440, 900).boundedTo(window.screen()->availableSize() - frame));
    return window;
}

/// Those of an import that Give To is most likely wanted for: its characters, or else all that are
/// of one kind with the first.
Selections assetsToGive(const World& world, const QStringList& ids) {
    Selections assets;
    for (const QString& id : ids) {
        if (const auto asset = world.handleOf(id.toStdString())) {
            assets.push_back({*asset});
        }
    }
    const auto kindOf = [](const Selection& one) { return one.handle.kind; };
    if (!assets.empty()) {
        const Kind kind = std::ranges::count(assets, Kind::Character, kindOf) > 0
                              ? Kind::Character
                              : kindOf(assets.front());
        std::erase_if(assets, [&](const Selection& one) { return kindOf(one) != kind; });
    }
    return assets;
}

void addStretch(QToolBar& bar) {
    auto* space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar.addWidget(space);
}

} // namespace

MainWindow::MainWindow(const Plugins& plugins, bool software)
    : bench_(plugins), docks_(prepared(*this), bench_, software ? mediumQuality - 1 : highQuality) {
    QToolBar& bar = *addToolBar(tr("Toolbar"));
    bar.setObjectName("tools");
    bar.setMovable(false);
    bar.setIconSize({16, 16});
    bar.toggleViewAction()->setVisible(false);
    auto* windowMenu = new QMenu(tr("&Window"), this);
    addWorkspaces(windowMenu, bar);
    addStretch(bar);

    addFileMenu();
    addEditMenu();
    const QList<QAction*> tools = fillToolMenu(menuBar()->addMenu(tr("T&ools")), bench_);
    addViewControls(tools, addViewMenu());
    auto* avatar = new AvatarMenu(bench_, this);
    play_ = new PlayMenu(bench_, viewport(), backgroundTasks_, *avatar, bar, this);
    menuBar()->addMenu(play_);
    addTakeMenu();
    menuBar()->addMenu(avatar);
    docks_.fillWindowMenu(windowMenu);
    menuBar()->addMenu(windowMenu);
    menuBar()->addMenu(helpMenu(this, pageForFocus));
    addStretch(bar);
    bar.addActions({action("undo"), action("redo"), action("publish")});
    qobject_cast<QToolButton*>(bar.widgetForAction(action("publish")))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    connectFiles();
    connect(&viewport(), &Viewport::messagePosted, this, &MainWindow::showMessage);
    connect(&bench_.playController, &PlayController::messagePosted, this, &MainWindow::showMessage);
    connect(&bench_.scriptedVisitors, &ScriptedVisitors::messagePosted, this,
            &MainWindow::showMessage);
    connect(&document(), &Document::editRejected, this,
            [this](const QString& reason) { showMessage(tr("Not changed: %1.").arg(reason)); });
    connect(play_, &PlayMenu::starting, this, [this](bool walking) {
        if (walking || !docks_.welcome().visibleRegion().isEmpty()) {
            Docks::raise(viewport());
        }
        commitPendingInput();
    });
    setAcceptDrops(true);
    document().replace({});
}

// The menus and the bars refer to the workbench, so they must go before it does.
MainWindow::~MainWindow() {
    bench_.playController.stop();
    qDeleteAll(findChildren<QToolBar*>(Qt::FindDirectChildrenOnly));
    delete findChild<LevelBar*>();
}

void MainWindow::open(Project project, const Diagnostics& warnings) {
    document().replace(std::move(project));
    docks_.problems().setFileWarnings(warnings);
}

void MainWindow::welcome() {
    Docks::raise(docks_.welcome());
}

void MainWindow::play() {
    play_->play();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    commitPendingInput();
    event->setAccepted(files_.confirmDiscard());
    preferences::saveWindowLayout(*this);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    event->setAccepted(isTool(*event->mimeData()) ||
                       (!urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile)));
}

void MainWindow::dropEvent(QDropEvent* event) {
    auto* view = qobject_cast<EditingView*>(childAt(event->position().toPoint()));
    if (isTool(*event->mimeData())) {
        if (view != nullptr && view->dropTool(view->mapFrom(this, event->position()))) {
            event->acceptProposedAction();
        }
        return;
    }
    const auto point =
        view != nullptr ? view->groundAt(view->mapFrom(this, event->position())) : std::nullopt;
    QStringList files;
    for (const QUrl& url : event->mimeData()->urls()) {
        files << url.toLocalFile();
    }
    dropped_.reset();
    if (point && files.size() == 1 && QFileInfo(files.front()).isFile()) {
        dropped_ = {*point, view->camera().heading + pi};
    }
    // Deferred, so that the program that the files came from does not wait on a dialog.
    QTimer::singleShot(0, this, [this, files] { files_.openFiles(files); });
}

void MainWindow::frameSelection() {
    viewport().frameSelection();
    docks_.plan().frameSelection();
}

void MainWindow::placeDropped(const QStringList& ids) {
    const auto asset = document().world().handleOf(ids.value(0).toStdString());
    const auto place = std::exchange(dropped_, {});
    if (asset && ids.size() == 1 &&
        levelBanner_->placeIfLevel(*asset, place ? place->position : Vec3(0))) {
        statusBar()->clearMessage();
    } else if (place && asset && !ids.isEmpty()) {
        placeAsset(document(), *asset, place->position, place->heading);
    } else if (!ids.isEmpty()) {
        Docks::raise(docks_.library());
        docks_.library().showAll();
        document().setSelections(assetsToGive(document().world(), ids));
    }
}

void MainWindow::connectFiles() {
    connect(&files_, &FileDialogs::messagePosted, this, &MainWindow::showMessage);
    connect(&files_, &FileDialogs::outputSaved, this,
            [this](const QString& file) { offerToOpen(file, *statusBar()); });
    connect(&files_, &FileDialogs::opened, &docks_.problems(), &ProblemList::setFileWarnings);
    connect(&imports_, &ImportDialogs::imported, this, &MainWindow::placeDropped);
    connect(&imports_, &ImportDialogs::messagePosted, this, &MainWindow::showMessage);
    connect(&files_, &FileDialogs::divergedFromFile, this, &MainWindow::showTitle);
    connect(&document(), &Document::saved, this, &MainWindow::showTitle);
    connect(&document(), &Document::changed, this, &MainWindow::showTitle);
    connect(&document(), &Document::replaced, this, [this] { dropped_.reset(); });
    connect(&docks_.studio(), &Studio::messagePosted, this, &MainWindow::showMessage);
    connect(&docks_.studio(), &Studio::exportRequested, this,
            [this] { exportClip(document(), docks_.studio(), files_); });
    connect(levelBanner_, &LevelBanner::placed, this, [this] {
        Docks::raise(viewport());
        frameSelection();
    });
    connect(&imports_, &ImportDialogs::wallsAdded, this, &MainWindow::frameSelection);
    connect(&docks_.library(), &Library::messagePosted, this, &MainWindow::showMessage);
    connect(&docks_.library(), &Library::importRequested, &imports_, &ImportDialogs::importFiles);
    connect(&docks_.library(), &Library::saveRequested, &imports_, &ImportDialogs::readyToImport);
    connect(&docks_.library(), &Library::relinkRequested, &imports_, &ImportDialogs::relink);
    connect(&docks_.problems(), &ProblemList::relinkRequested, &imports_, &ImportDialogs::relink);
    connect(&docks_.welcome(), &WelcomePage::openRequested, &files_, &FileDialogs::open);
    connect(&docks_.welcome(), &WelcomePage::templateChosen, &files_,
            &FileDialogs::newFromTemplate);
    connect(&docks_.welcome(), &WelcomePage::recentChosen, this,
            [this](const QString& file) { files_.openFiles({file}); });
}

void MainWindow::addWorkspaces(QMenu* menu, QToolBar& bar) {
    auto* group = new QActionGroup(menu);
    for (int index = 0; const QString& name :
                        {tr("Design"), tr("Animate"), tr("Test", "the workspace"), tr("Film")}) {
        const auto workspace = static_cast<Workspace>(index++);
        QAction* choice =
            addToggle(menu, qPrintable(QString("workspace%1").arg(index)), name,
                      QKeySequence(Qt::CTRL | Qt::ALT | static_cast<Qt::Key>(Qt::Key_0 + index)),
                      [this, workspace](bool) { docks_.setWorkspace(workspace); });
        choice->setChecked(workspace == docks_.workspace());
        bar.addAction(group->addAction(choice));
        bar.widgetForAction(choice)->setMinimumWidth(fontMetrics().horizontalAdvance(name) + 24);
    }
    menu->addSeparator();
}

void MainWindow::addViewControls(const QList<QAction*>& tools, QMenu& overlays) {
    new ViewControls(docks_.plan(), bench_, tools, overlays);
    const auto* controls = new ViewControls(viewport(), bench_, tools, overlays);
    auto* axes = new AxisWidget(viewport());
    controls->rightColumn().addWidget(axes, 0, Qt::AlignRight);
    connect(axes, &AxisWidget::sideChosen, this, [this](const Vec3& axis) {
        viewport().leaveCamera();
        viewport().orbit().lookFrom(axis);
        viewport().update();
    });

    auto* film = new ViewBar(tr("Film"));
    film->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    film->addActions(
        {action("keyView"), action("lookThrough"), action("render"), action("exportRun")});
    film->hide();
    connect(&docks_, &Docks::workspaceChanged, film,
            [this, film] { film->setVisible(docks_.workspace() == Workspace::Film); });
    levelBanner_ = new LevelBanner(document());
    controls->middleColumn().addWidget(film, 0, Qt::AlignLeft);
    controls->middleColumn().addWidget(new ClipImportBanner(document(), imports_));
    controls->middleColumn().addWidget(levelBanner_);

    // Nothing can be clicked while the mouse steers.
    connect(&viewport(), &Viewport::mouseCaptureChanged, this, [this, film, axes](bool captured) {
        axes->setVisible(!captured);
        for (ViewBar* bar : viewport().findChildren<ViewBar*>()) {
            bar->setVisible(!captured && (bar != film || docks_.workspace() == Workspace::Film));
        }
    });
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    const auto add = [&](const char* name, const QString& text, const QKeySequence& keys,
                         auto step) {
        addCommand(menu, name, text, keys, [this, step] {
            commitPendingInput();
            (files_.*step)();
        });
    };
    add("new", tr("&New"), QKeySequence::New, &FileDialogs::newWorld);
    addCommand(menu, "fromTemplate", tr("New from a &Template…"), tr("Ctrl+Shift+N"),
               [this] { welcome(); });
    add("open", tr("&Open…"), QKeySequence::Open, &FileDialogs::open);
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& file : preferences::recentFiles()) {
            recent->addAction(QString(file).replace('&', "&&"), this,
                              [this, file] { files_.openFiles({file}); });
        }
    });
    add("save", tr("&Save"), QKeySequence::Save, &FileDialogs::save);
    add("saveAs", tr("Save &As…"), tr("Ctrl+Shift+S"), &FileDialogs::saveAs);
    menu->addSeparator();
    addCommand(menu, "import", tr("&Import…"), tr("Ctrl+I"), [this] {
        commitPendingInput();
        imports_.importFiles();
    });
    addCommand(menu, "importWithSearchPath", tr("Import with a Searc&h Path…"), {}, [this] {
        commitPendingInput();
        imports_.importWithSearchPath();
    });
    addCommand(menu, "importFolder", tr("Import a &Folder…"), tr("Ctrl+Shift+I"), [this] {
        commitPendingInput();
        imports_.importFolder();
    });
    const auto addOutput = [&](const char* name, const QString& text,
                               OutputDialog::Purpose purpose) {
        addCommand(menu, name, text, {}, [this, purpose] {
            commitPendingInput();
            writeRun(purpose, bench_, poseOfView(viewport()), files_, this);
        });
    };
    addOutput("exportRun", tr("Export the Run…"), OutputDialog::Purpose::Export);
    addOutput("render", tr("Render…"), OutputDialog::Purpose::Render);
    menu->addSeparator();
    addCommand(menu, "publish", tr("&Publish"), tr("Ctrl+Shift+U"), [this] {
        commitPendingInput();
        Docks::raise(docks_.publishing());
        docks_.publishing().publish();
    });
    menu->addSeparator();
    addCommand(menu, "quit", tr("&Quit"), tr("Ctrl+Q"), [this] { close(); });
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    fillEditMenu(menu, document(), [this](const QString& message) { showMessage(message); });
    addCommand(menu, "rename", tr("Re&name"), tr("F2"), [this] {
        Docks::raise(docks_.outliner());
        docks_.outliner().tree().rename();
    });
    menu->addSeparator();
    fillArrangeMenu(menu->addMenu(tr("Arran&ge")), document(), this);
    QAction* group = addCommand(menu, "folder", tr("Put in a New &Folder"), tr("Ctrl+G"), [this] {
        const World& world = document().world();
        document().commit(
            moveToFolder(world, document().selections(), freeFolderName(world, say("Folder"))));
        Docks::raise(docks_.outliner());
        docks_.outliner().tree().renameFolder();
    });
    QAction* prefab = addCommand(menu, "savePrefab", tr("Sa&ve as a Prefab…"), {},
                                 [this] { docks_.library().saveSelectionAsPrefab(); });
    menu->addSeparator();
    auto* parts = new PartDialog(document(), this);
    QAction* mark = addCommand(menu, "markParts", tr("Mark Parts of a M&odel…"), {},
                               [parts] { parts->show(); });
    connect(&document(), &Document::selectionChanged, mark, [this, mark, group, prefab] {
        group->setEnabled(goesInFolders(document().selection().handle.kind));
        prefab->setEnabled(group->isEnabled());
        mark->setEnabled(wholeOf(document(), document().selection()).has_value());
    });
    for (const EditingView* view : {static_cast<EditingView*>(&viewport()), &docks_.plan()}) {
        connect(view, &EditingView::contextMenuRequested, menu,
                [menu](const QPoint& where) { menu->popup(where); });
    }
    Outliner& tree = docks_.outliner().tree();
    tree.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&tree, &QWidget::customContextMenuRequested, menu,
            [&tree, menu](const QPoint& where) { menu->popup(tree.mapToGlobal(where)); });
}

QMenu& MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    addCommand(menu, "frame", tr("&Frame Selection"), tr("F"), [this] { frameSelection(); });
    QMenu* overlays = menu->addMenu(tr("O&verlays"));
    addOverlays(overlays, bench_.toolbox);
    auto* levelBar = new LevelBar(bench_);
    statusBar()->addPermanentWidget(levelBar);
    levelBar->fillMenu(menu->addMenu(tr("Floo&rs")));
    fillCameraMenu(menu->addMenu(tr("Cameras")), bench_, viewport());
    fillViewMenu(menu, &viewport());
    addToggle(menu, "dark", tr("&Dark Theme"), {}, preferences::setDark)
        ->setChecked(preferences::dark());
    addCommand(menu, "commands", tr("Find a C&ommand…"), tr("Ctrl+Shift+P"),
               [this] { runCommandPalette(*this); });
    return *overlays;
}

void MainWindow::addTakeMenu() {
    auto* menu = new TakeMenu(bench_, files_, backgroundTasks_, docks_.timeline().bar(), this);
    menuBar()->addMenu(menu);
    ScenarioList& tests = docks_.tests();
    connect(&docks_.timeline().timeline(), &Timeline::seekRequested, menu, &TakeMenu::seek);
    connect(&docks_.timeline().timeline(), &Timeline::subjectChosen, this,
            [this](const std::string& id) {
                if (const auto subject = selectionOf(document().world(), id)) {
                    document().select(*subject);
                }
            });
    connect(menu, &TakeMenu::memoryRequested, this,
            [this] { Docks::raise(*findChild<QWidget*>("memory")); });
    connect(&files_, &FileDialogs::takeOpenRequested, menu, &TakeMenu::open);
    connect(&tests, &ScenarioList::takeChosen, menu, &TakeMenu::open, Qt::QueuedConnection);
    connect(&tests, &ScenarioList::messagePosted, this, &MainWindow::showMessage);
    connect(&tests, &ScenarioList::starting, this, [this] {
        if (document().modified()) {
            files_.save();
        }
    });
    connect(menu, &TakeMenu::messagePosted, this, &MainWindow::showMessage);
    connect(menu, &TakeMenu::replayStarted, this, [this] {
        Docks::raise(docks_.timeline());
        if (docks_.plan().visibleRegion().isEmpty()) {
            Docks::raise(viewport());
        }
    });
    connect(menu, &TakeMenu::testMade, this, [&tests](const QString& file) {
        Docks::raise(tests);
        tests.refill(file);
    });
}

void MainWindow::showTitle() {
    const std::filesystem::path& file = document().project().file;
    const QString name =
        file.empty() ? tr("Untitled")
                     : QString::fromStdString(file.parent_path().filename() / file.filename());
    setWindowTitle(tr("%1[*] – Populace").arg(name));
    setWindowModified(document().modified());
}

/// A value that is still being typed is committed when its field loses focus.
void MainWindow::commitPendingInput() {
    viewport().setFocus();
}

void MainWindow::showMessage(const QString& message) {
    constexpr int milliseconds = 60'000; // A render may end while the user looks away.
    statusBar()->showMessage(withNames(withSeveritiesTranslated(message)), milliseconds);
}

} // namespace populace
