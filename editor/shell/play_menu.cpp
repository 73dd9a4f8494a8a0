#include "shell/play_menu.h"

#include "shell/actions.h"
#include "sim/phases/path_planning.h"
#include "sim/setup/instantiate.h"
#include "sim/state.h"

#include <QActionGroup>
#include <QComboBox>
#include <QToolBar>
#include <QToolButton>

namespace populace {

PlayMenu::PlayMenu(Workbench& bench, Viewport& viewport, BackgroundTasks& backgroundTasks,
                   const AvatarMenu& avatar, QToolBar& bar, QWidget* parent)
    : QMenu(tr("&Play", "the menu"), parent), bench_(bench), viewport_(viewport),
      backgroundTasks_(backgroundTasks), avatar_(avatar),
      play_(addCommand(this, "play", tr("&Play"), tr("F5"), [this] { play(); })),
      fromHere_(addCommand(this, "playFromHere", tr("Play from &Here"), tr("Shift+F5"),
                           [this] { playFromHere(); })),
      simulate_(addCommand(this, "simulate", tr("Si&mulate"), tr("Ctrl+F5"),
                           [this] { start(std::nullopt); })),
      pause_(addToggle(this, "pause", tr("P&ause"), tr("F6"),
                       [this](bool on) {
                           session()->setPaused(on);
                           viewport_.captureMouse(!on);
                           updateActions();
                       })),
      step_(addCommand(this, "step", tr("S&tep"), tr("F7"),
                       [this] {
                           session()->step();
                           viewport_.captureMouse(false);
                           updateActions();
                       })),
      stop_(addCommand(this, "stop", tr("&Stop"), tr("F8"),
                       [this] { bench_.playController.stop(); })),
      possess_(
          addToggle(this, "possess", tr("P&ossess"), tr("F9"), [this](bool on) { possess(on); })) {
    simulate_->setToolTip(tr("Run the world without an avatar (Ctrl+F5)"));
    possess_->setToolTip(tr("Control the selected inhabitant, or release it (F9)"));
    bar.addActions({play_, simulate_, pause_, step_, stop_});
    for (QAction* named : {play_, simulate_}) {
        qobject_cast<QToolButton*>(bar.widgetForAction(named))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    addSpeedMenu(bar);
    connect(&bench.playController, &PlayController::playStateChanged, this, [this] {
        if (session() != nullptr) {
            session()->setPlaybackSpeed(playbackSpeed_);
        }
        updateActions();
    });
    connect(&bench.playController, &PlayController::playbackChanged, this,
            &PlayMenu::updateActions);
    connect(&bench.playController, &PlayController::inspectionReceived, this,
            &PlayMenu::updateActions);
    connect(&bench.document, &Document::selectionChanged, this, &PlayMenu::updateActions);
    updateActions();
}

void PlayMenu::play() {
    if (session() == nullptr) {
        start(Enter{.wears = avatar_.avatarAsset()});
    } else {
        session()->setPaused(false);
        viewport_.captureMouse(true);
        updateActions();
    }
}

void PlayMenu::playFromHere() {
    const Scenery& scenery = *bench_.document.layout().state().scenery;
    const Camera camera = viewport_.camera();
    // The floor that is seen in the middle of the view may be in front of what the camera orbits.
    const auto seen = viewport_.groundAt(QRectF(viewport_.rect()).center());
    const Vec3 middle = seen && glm::distance(*seen, camera.eye) < camera.focusDistance
                            ? *seen
                            : viewport_.middle();
    const Vec2 place = scenery.ground().nearestTo(onGround(middle));
    start(Enter{
        .at = {{scenery.onFloor(atHeight(place, scenery.floorBelow(middle))), camera.heading}},
        .wears = avatar_.avatarAsset()});
}

void PlayMenu::start(const std::optional<Enter>& arrival) {
    Q_EMIT starting(arrival.has_value());
    bench_.playController.stop();
    bench_.toolbox.deactivateTool();
    const Take blank = bench_.playController.blankTake();
    auto state = backgroundTasks_.run(
        tr("Preparing the world…"), [blank, &plugins = bench_.document.plugins()](
                                        const BackgroundTasks::ProgressCallback& progress) {
            State initial = *instantiate(*blank.project, plugins, blank.startOptions);
            Navigation navigation;
            prepareNavigation(navigation, initial, progress);
            return initial;
        });
    if (state) {
        bench_.playController.start(blank, *std::move(state), arrival,
                                    bench_.scriptedVisitors.visit());
    }
}

void PlayMenu::possess(bool on) {
    if (on) {
        Q_EMIT starting(true);
        session()->possess(idOf(bench_.document.world(), bench_.document.selection()));
    } else {
        session()->releasePossessed();
    }
    viewport_.captureMouse(on);
    updateActions();
}

void PlayMenu::addSpeedMenu(QToolBar& bar) {
    QMenu* menu = addMenu(tr("Sp&eed"));
    auto* speeds = new QActionGroup(menu);
    auto* box = new QComboBox;
    box->setObjectName("paces");
    box->setAccessibleName(tr("Speed"));
    box->setToolTip(tr("Playback speed"));
    bar.addWidget(box);
    for (const float playbackSpeed : {0.125F, 0.25F, 0.5F, 1.F, 2.F, 4.F, 8.F}) {
        const QString text = QString("× %L1").arg(playbackSpeed);
        box->addItem(text);
        QAction* action = speeds->addAction(
            addToggle(menu, "pace", text, {}, [this, playbackSpeed, box, text](bool) {
                playbackSpeed_ = playbackSpeed;
                box->setCurrentText(text);
                if (session() != nullptr) {
                    session()->setPlaybackSpeed(playbackSpeed);
                }
            }));
        if (playbackSpeed == playbackSpeed_) {
            action->trigger();
        }
    }
    connect(box, &QComboBox::activated, speeds,
            [speeds](int index) { speeds->actions().at(index)->trigger(); });
}

void PlayMenu::updateActions() {
    const bool runs = session() != nullptr;
    const bool possesses = runs && session()->isPossessing();
    play_->setEnabled(!runs || session()->paused());
    for (QAction* action : {pause_, step_, stop_}) {
        action->setEnabled(runs);
    }
    simulate_->setEnabled(!runs);
    fromHere_->setEnabled(!runs || !session()->hasAvatar());
    pause_->setChecked(runs && session()->paused());
    possess_->setEnabled(runs && !session()->rewound() &&
                         (possesses || bench_.document.selection().isInhabitant()));
    possess_->setChecked(possesses);
}

} // namespace populace
