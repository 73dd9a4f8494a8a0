#include "shell/main_window.h"

#include "help/help_menu.h"
#include "help/language_choice.h"
#include "operations/authoring.h"
#include "panels/assets/asset_browser.h"
#include "panels/outliner/outliner.h"
#include "panels/problems/problem_list.h"
#include "panels/publish/publish_panel.h"
#include "panels/scenarios/scenario_list.h"
#include "panels/studio/studio.h"
#include "panels/timeline/timeline_panel.h"
#include "panels/tool_drag.h"
#include "shell/actions.h"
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
#include "shell/tool_menu.h"
#include "shell/view_menus.h"
#include "shell/welcome_page.h"

#include <QApplication>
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

QMainWindow& sized(QMainWindow& window) {
    constexpr QSize frame(4, 32);
    window.resize(QSize(1440, 900).boundedTo(window.screen()->availableSize() - frame));
    return window;
}

/// Shrinks the font if a translation's longer words would push the last buttons off a small
/// laptop's screen.
void fitToSmallScreens(QToolBar& bar) {
    constexpr int narrowest = 1366;
    constexpr double leastPoints = 7.5;
    for (QFont font = bar.font();
         bar.sizeHint().width() > narrowest && font.pointSizeF() > leastPoints;) {
        font.setPointSizeF(font.pointSizeF() - 0.5);
        for (QWidget* button : bar.findChildren<QToolButton*>()) {
            button->setFont(font);
        }
    }
}

} // namespace

MainWindow::MainWindow(const Plugins& plugins, bool software)
    : bench_(plugins), docks_(sized(*this), bench_, software ? mediumQuality - 1 : highQuality) {
    QToolBar& bar = addBar("tools", tr("Tools"), Qt::ToolButtonTextUnderIcon);
    addToolBarBreak();
    QToolBar& options = addBar("options", tr("Tool Options"), Qt::ToolButtonTextBesideIcon);
    addFileMenu(bar);
    addEditMenu(bar);
    QMenu* tools = menuBar()->addMenu(tr("T&ools"));
    fillToolMenu(tools, bar, bench_);
    addToolOptions(tools, options, bench_);
    addViewMenu(options);
    auto* avatar = new AvatarMenu(bench_, this);
    play_ = new PlayMenu(bench_, viewport(), backgroundTasks_, *avatar, bar, this);
    menuBar()->addMenu(play_);
    addTakeMenu();
    menuBar()->addMenu(avatar);
    docks_.fillWindowMenu(menuBar()->addMenu(tr("&Window")));
    menuBar()->addMenu(helpMenu(this, pageForFocus));
    fitToSmallScreens(bar);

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
    const auto* view = qobject_cast<EditingView*>(childAt(event->position().toPoint()));
    const auto point =
        view != nullptr ? view->groundAt(view->mapFrom(this, event->position())) : std::nullopt;
    if (isTool(*event->mimeData())) {
        if (Tool* tool = bench_.toolbox.tool(); tool != nullptr && point) {
            tool->press(*point, view->camera().heading);
        }
        return;
    }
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
        Docks::raise(docks_.assets());
    }
}

void MainWindow::connectFiles() {
    connect(&files_, &FileDialogs::messagePosted, this, &MainWindow::showMessage);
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
    new ClipImportBanner(document(), imports_, &viewport());
    levelBanner_ = new LevelBanner(document(), &viewport());
    connect(levelBanner_, &LevelBanner::placed, this, [this] {
        Docks::raise(viewport());
        frameSelection();
    });
    connect(&imports_, &ImportDialogs::wallsAdded, this, &MainWindow::frameSelection);
    connect(&docks_.assets(), &AssetBrowser::messagePosted, this, &MainWindow::showMessage);
    connect(&docks_.assets(), &AssetBrowser::importRequested, &imports_,
            &ImportDialogs::importFiles);
    connect(&docks_.assets(), &AssetBrowser::relinkRequested, &imports_, &ImportDialogs::relink);
    connect(&docks_.welcome(), &WelcomePage::openRequested, &files_, &FileDialogs::open);
    connect(&docks_.welcome(), &WelcomePage::templateChosen, &files_,
            &FileDialogs::newFromTemplate);
    connect(&docks_.welcome(), &WelcomePage::recentChosen, this,
            [this](const QString& file) { files_.openFiles({file}); });
}

QToolBar& MainWindow::addBar(const char* name, const QString& title, Qt::ToolButtonStyle style) {
    QToolBar& bar = *addToolBar(title);
    bar.setObjectName(name);
    bar.setMovable(false);
    bar.setToolButtonStyle(style);
    bar.setIconSize(style == Qt::ToolButtonTextUnderIcon ? QSize(20, 20) : QSize(16, 16));
    return bar;
}

void MainWindow::addFileMenu(QToolBar& bar) {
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
    bar.addAction(addCommand(menu, "publish", tr("&Publish"), tr("Ctrl+Shift+U"), [this] {
        commitPendingInput();
        Docks::raise(docks_.publishing());
        docks_.publishing().publish();
    }));
    menu->addSeparator();
    addCommand(menu, "quit", tr("&Quit"), tr("Ctrl+Q"), [this] { close(); });
}

void MainWindow::addEditMenu(QToolBar& bar) {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    fillEditMenu(menu, bar, document(), [this](const QString& message) { showMessage(message); });
    addCommand(menu, "rename", tr("Re&name"), tr("F2"), [this] {
        Docks::raise(docks_.outliner());
        docks_.outliner().rename();
    });
    auto* parts = new PartDialog(document(), this);
    QAction* mark = addCommand(menu, "markParts", tr("Mark Parts of a M&odel…"), {},
                               [parts] { parts->show(); });
    connect(&document(), &Document::selectionChanged, mark, [this, mark] {
        mark->setEnabled(wholeOf(document(), document().selection()).has_value());
    });
    for (const EditingView* view : {static_cast<EditingView*>(&viewport()), &docks_.plan()}) {
        connect(view, &EditingView::contextMenuRequested, menu,
                [menu](const QPoint& where) { menu->popup(where); });
    }
    docks_.outliner().setContextMenuPolicy(Qt::CustomContextMenu);
    connect(
        &docks_.outliner(), &QWidget::customContextMenuRequested, menu,
        [this, menu](const QPoint& where) { menu->popup(docks_.outliner().mapToGlobal(where)); });
}

void MainWindow::addViewMenu(QToolBar& options) {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    addCommand(menu, "frame", tr("&Frame Selection"), tr("F"), [this] { frameSelection(); });
    addOverlays(menu->addMenu(tr("O&verlays")), options, bench_.toolbox);
    auto* levelBar = new LevelBar(bench_);
    statusBar()->addPermanentWidget(levelBar);
    levelBar->fillMenu(menu->addMenu(tr("Floo&rs")));
    fillCameraMenu(menu->addMenu(tr("Cameras")), bench_, viewport());
    fillViewMenu(menu, &viewport());
    addToggle(menu, "dark", tr("&Dark Theme"), {}, preferences::setDark)
        ->setChecked(preferences::dark());
    addCommand(menu, "commands", tr("Find a C&ommand…"), tr("Ctrl+Shift+P"),
               [this] { runCommandPalette(*this); });
}

void MainWindow::addTakeMenu() {
    auto* menu = new TakeMenu(bench_, files_, backgroundTasks_, docks_.timeline().bar(), this);
    menuBar()->addMenu(menu);
    ScenarioList& tests = docks_.tests();
    connect(&docks_.timeline().timeline(), &Timeline::seekRequested, menu, &TakeMenu::seek);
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
    constexpr int milliseconds = 10000;
    statusBar()->showMessage(withSeveritiesTranslated(message), milliseconds);
}

} // namespace populace
