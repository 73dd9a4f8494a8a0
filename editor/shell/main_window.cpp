#include "shell/main_window.h"

#include "panels/outliner/outliner.h"
#include "panels/palette/palette.h"
#include "panels/properties/gene_bar.h"
#include "panels/properties/property_sheet.h"
#include "panels/species/species_graph.h"
#include "shell/actions.h"
#include "shell/command_palette.h"
#include "shell/edit_menu.h"
#include "shell/icons.h"
#include "shell/preferences.h"
#include "shell/view_menus.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QStatusBar>

#include <QToolBar>

namespace populace {

MainWindow::MainWindow(const Plugins& plugins, bool software)
    : document_(plugins), files_(document_, this),
      viewport_(new Viewport(document_, software ? mediumQuality - 1 : highQuality)),
      problems_(new ProblemList(document_)) {
    addDocks();
    QToolBar* bar = addToolBar(tr("Tools"));
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize({16, 16});
    addFileMenu();
    fillEditMenu(menuBar()->addMenu(tr("&Edit")), *bar, document_,
                 [this](const QString& message) { remark(message); });
    addPlaceMenu(*bar);
    addViewMenu();
    addPlayMenu(*bar);
    statusBar();

    connect(&files_, &FileDialogs::remarked, this, &MainWindow::remark);
    connect(viewport_, &Viewport::remarked, this, &MainWindow::remark);
    connect(&files_, &FileDialogs::opened, problems_, &ProblemList::setFileWarnings);
    connect(&document_, &Document::replaced, this, &MainWindow::stop);
    connect(&files_, &FileDialogs::partedFromFile, this, &MainWindow::followDocument);
    connect(&document_, &Document::saved, this, &MainWindow::followDocument);
    connect(&document_, &Document::selectionChanged, this, &MainWindow::followDocument);
    connect(&document_, &Document::changed, this, [this](bool solid) {
        if (session_ && solid) {
            session_->reshape(document_.project());
        } else if (session_) {
            remark(tr("Inhabitants take on this change at the next Play."));
        }
        followDocument();
    });
    setAcceptDrops(true);
    resize(1440, 900);
    document_.replace({});
}

// The panels refer to the document, so they must go before it does.
MainWindow::~MainWindow() {
    stop();
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::open(Project project, const Diagnostics& warnings) {
    document_.replace(std::move(project));
    problems_->setFileWarnings(warnings);
}

void MainWindow::play() {
    viewport_->parentWidget()->show();
    viewport_->parentWidget()->raise();
    finishTyping();
    if (!session_) {
        session_ = std::make_unique<PlaySession>(document_.layout().state);
        connect(session_.get(), &PlaySession::remarked, this, &MainWindow::remark);
        session_->setPace(pace_);
        viewport_->play(session_.get());
    } else {
        session_->setPaused(false);
        viewport_->holdMouse(true);
    }
    followDocument();
}

void MainWindow::stop() {
    viewport_->play(nullptr);
    session_.reset();
    followDocument();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    finishTyping();
    event->setAccepted(files_.mayDiscard());
    preferences::keepLayout(*this);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    event->setAccepted(!urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList files;
    for (const QUrl& url : event->mimeData()->urls()) {
        files << url.toLocalFile();
    }
    // Later, so that the program that they came from does not wait on a dialog.
    QTimer::singleShot(0, this, [this, files] { files_.take(files); });
}

QDockWidget* MainWindow::addDock(const QString& title, QWidget* panel, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(panel->objectName() + "Dock");
    dock->setWidget(panel);
    addDockWidget(area, dock);
    return dock;
}

void MainWindow::addDocks() {
    auto* outliner = new Outliner(document_);
    connect(outliner, &Outliner::doubleClicked, viewport_, &Viewport::frameSelection);
    setDockNestingEnabled(true);
    QDockWidget* outline = addDock(tr("Outliner"), outliner, Qt::LeftDockWidgetArea);
    QDockWidget* scene = addDock(tr("Scene"), viewport_, Qt::LeftDockWidgetArea);
    const auto theatre = [this]() -> Theatre& { return viewport_->theatre(); };
    auto* genes = new GeneBar(document_, theatre);
    auto* palette = new Palette(document_, theatre);
    connect(palette, &Palette::chosen, this, [this](const Preset& preset) {
        viewport_->setPlacing(std::nullopt);
        viewport_->setPlacing({{QString::fromStdString(preset.label).toLower(),
                                [this, &preset](const Vec3& point, float heading) {
                                    place(document_, preset, point, heading);
                                }}});
    });
    connect(viewport_, &Viewport::placingEnded, palette, &Palette::clearSelection);
    QDockWidget* sheet =
        addDock(tr("Properties"), new PropertySheet(document_, genes), Qt::LeftDockWidgetArea);
    QDockWidget* problems = addDock(tr("Problems"), problems_, Qt::LeftDockWidgetArea);
    splitDockWidget(outline, scene, Qt::Horizontal);
    splitDockWidget(scene, sheet, Qt::Horizontal);
    splitDockWidget(outline, problems, Qt::Vertical);
    QDockWidget* presets = addDock(tr("Presets"), palette, Qt::LeftDockWidgetArea);
    connect(presets, &QDockWidget::visibilityChanged, palette, &Palette::setShown);
    tabifyDockWidget(outline, presets);
    auto* graph = new SpeciesGraph(document_, theatre);
    QDockWidget* species = addDock(tr("Species"), graph, Qt::LeftDockWidgetArea);
    connect(species, &QDockWidget::visibilityChanged, graph, &SpeciesGraph::setShown);
    tabifyDockWidget(scene, species);
    scene->raise();
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    outline->raise();
    resizeDocks({outline, scene, sheet}, {200, 900, 340}, Qt::Horizontal);
    resizeDocks({outline, problems}, {700, 140}, Qt::Vertical);
    viewport_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(problems_, &ProblemList::countChanged, problems, [problems](int count) {
        problems->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
    });
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    const auto add = [&](const char* name, const QString& text, const QKeySequence& keys,
                         auto step) {
        addCommand(menu, name, text, keys, [this, step] {
            finishTyping();
            (files_.*step)();
        });
    };
    add("new", tr("&New"), QKeySequence::New, &FileDialogs::startAfresh);
    add("open", tr("&Open…"), QKeySequence::Open, &FileDialogs::open);
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& file : preferences::recentFiles()) {
            recent->addAction(QString(file).replace('&', "&&"), this,
                              [this, file] { files_.take({file}); });
        }
    });
    add("save", tr("&Save"), QKeySequence::Save, &FileDialogs::save);
    add("saveAs", tr("Save &As…"), tr("Ctrl+Shift+S"), &FileDialogs::saveAs);
    menu->addSeparator();
    add("import", tr("&Import…"), tr("Ctrl+I"), &FileDialogs::importFiles);
    menu->addSeparator();
    addCommand(menu, "quit", tr("&Quit"), tr("Ctrl+Q"), [this] { close(); });
}

void MainWindow::addPlaceMenu(QToolBar& bar) {
    QMenu* menu = menuBar()->addMenu(tr("&Add"));
    auto* tools = new QActionGroup(this);
    tools->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const auto add = [&](Kind kind, const char* name, const QString& text,
                         const QKeySequence& keys) {
        QAction* action = addSwitch(menu, name, text, keys, [this, kind](bool on) {
            const Viewport::Placing placing{QString::fromStdString(infoOf(kind).noun),
                                            [this, kind](const Vec3& point, float heading) {
                                                place(document_, kind, point, heading);
                                            }};
            viewport_->setPlacing(on ? std::optional(placing) : std::nullopt);
        });
        action->setIconText("+ " + action->iconText());
        tools->addAction(action);
        bar.addAction(action);
        connect(viewport_, &Viewport::placingEnded, action,
                [action] { action->setChecked(false); });
    };
    add(Kind::Agent, "addAgent", tr("&Inhabitant"), tr("1"));
    add(Kind::Population, "addPopulation", tr("&Population"), tr("2"));
    add(Kind::Wall, "addWall", tr("&Wall"), tr("3"));
    add(Kind::Prop, "addProp", tr("P&rop"), tr("4"));
    add(Kind::Emitter, "addEmitter", tr("S&ound"), tr("5"));
    QAction* species = addCommand(menu, "addSpecies", tr("&Species"), {},
                                  [this] { place(document_, Kind::Species, {}, 0); });
    species->setIconText("+ " + species->iconText());
    bar.addAction(species);
    bar.addSeparator();
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    fillViewMenu(menu, viewport_);
    addSwitch(menu, "dark", tr("&Dark Theme"), {}, preferences::setDark)
        ->setChecked(preferences::dark());
    addCommand(menu, "commands", tr("Find a C&ommand…"), tr("Ctrl+Shift+P"),
               [this] { runCommandPalette(*this); });
    menu->addSeparator();
    for (const QDockWidget* dock : findChildren<QDockWidget*>()) {
        menu->addAction(dock->toggleViewAction());
    }
}

void MainWindow::addPlayMenu(QToolBar& bar) {
    QMenu* menu = menuBar()->addMenu(tr("&Play"));
    play_ = addCommand(menu, "play", tr("&Play"), tr("F5"), [this] { play(); });
    pause_ = addSwitch(menu, "pause", tr("P&ause"), tr("F6"), [this](bool on) {
        session_->setPaused(on);
        viewport_->holdMouse(!on);
        followDocument();
    });
    step_ = addCommand(menu, "step", tr("S&tep"), tr("F7"), [this] {
        session_->step();
        viewport_->holdMouse(false);
        followDocument();
    });
    stop_ = addCommand(menu, "stop", tr("&Stop"), tr("F8"), [this] { stop(); });
    play_->setIcon(playIcon());
    pause_->setIcon(pauseIcon());
    stop_->setIcon(stopIcon());
    for (QAction* action : {play_, pause_, stop_}) {
        action->setToolTip(
            QString("%1 (%2)").arg(action->iconText(), action->shortcut().toString()));
        bar.addAction(action);
    }
    addPaces(menu->addMenu(tr("Sp&eed")));
    avatar_ = menuBar()->addMenu(tr("Ava&tar"));
    fillAvatarMenu(avatar_, viewport_);
}

void MainWindow::addPaces(QMenu* menu) {
    auto* paces = new QActionGroup(menu);
    for (const float pace : {0.125F, 0.25F, 0.5F, 1.F, 2.F, 4.F, 8.F}) {
        QAction* action =
            addSwitch(menu, "pace", QString("× %1").arg(pace), {}, [this, pace](bool) {
                pace_ = pace;
                if (session_) {
                    session_->setPace(pace);
                }
            });
        paces->addAction(action)->setChecked(pace == pace_);
    }
}

void MainWindow::followDocument() {

    play_->setEnabled(!session_ || session_->paused());
    pause_->setEnabled(session_ != nullptr);
    pause_->setChecked(session_ && session_->paused());
    step_->setEnabled(session_ != nullptr);
    stop_->setEnabled(session_ != nullptr);
    avatar_->menuAction()->setEnabled(session_ != nullptr);

    const std::filesystem::path& file = document_.project().file;
    const QString name =
        file.empty() ? tr("Untitled")
                     : QString::fromStdString(file.parent_path().filename() / file.filename());
    setWindowTitle(tr("%1[*] – Populace").arg(name));
    setWindowModified(document_.modified());
}

/// A value that is still being typed counts once its field loses the focus.
void MainWindow::finishTyping() {
    viewport_->setFocus();
}

void MainWindow::remark(const QString& message) {
    constexpr int milliseconds = 10000;
    statusBar()->showMessage(message, milliseconds);
}

} // namespace populace
