#include "shell/play_menu.h"

#include "shell/actions.h"
#include "sim/instantiate.h"

#include <QActionGroup>
#include <QComboBox>
#include <QToolBar>

namespace populace {

PlayMenu::PlayMenu(Workbench& bench, Viewport& viewport, Errands& errands, const AvatarMenu& avatar,
                   QToolBar& bar, QWidget* parent)
    : QMenu(tr("&Play", "the menu"), parent), bench_(bench), viewport_(viewport), errands_(errands),
      avatar_(avatar), play_(addCommand(this, "play", tr("&Play"), tr("F5"), [this] { play(); })),
      fromHere_(addCommand(this, "playFromHere", tr("Play from &Here"), tr("Shift+F5"),
                           [this] { playFromHere(); })),
      simulate_(addCommand(this, "simulate", tr("Si&mulate"), tr("Ctrl+F5"),
                           [this] { start(std::nullopt); })),
      pause_(addSwitch(this, "pause", tr("P&ause"), tr("F6"),
                       [this](bool on) {
                           session()->setPaused(on);
                           viewport_.holdMouse(!on);
                           follow();
                       })),
      step_(addCommand(this, "step", tr("S&tep"), tr("F7"),
                       [this] {
                           session()->step();
                           viewport_.holdMouse(false);
                           follow();
                       })),
      stop_(addCommand(this, "stop", tr("&Stop"), tr("F8"), [this] { bench_.playhouse.stop(); })),
      possess_(
          addSwitch(this, "possess", tr("P&ossess"), tr("F9"), [this](bool on) { possess(on); })) {
    simulate_->setToolTip(tr("Run the world without an avatar (Ctrl+F5)"));
    possess_->setToolTip(tr("Steer the selected inhabitant, or let go of it (F9)"));
    bar.addActions({play_, simulate_, pause_, step_, stop_, possess_});
    addPaces(bar);
    connect(&bench.playhouse, &Playhouse::turned, this, [this] {
        if (session() != nullptr) {
            session()->setPace(pace_);
        }
        follow();
    });
    connect(&bench.playhouse, &Playhouse::shifted, this, &PlayMenu::follow);
    connect(&bench.playhouse, &Playhouse::surveyed, this, &PlayMenu::follow);
    connect(&bench.document, &Document::selectionChanged, this, &PlayMenu::follow);
    follow();
}

void PlayMenu::play() {
    if (session() == nullptr) {
        start(Enter{.wears = avatar_.worn()});
    } else {
        session()->setPaused(false);
        viewport_.holdMouse(true);
        follow();
    }
}

void PlayMenu::playFromHere() {
    const Scenery& scenery = *bench_.document.layout().state.scenery;
    const Vec2 place = scenery.ground().nearestTo(onGround(viewport_.middle()));
    start(Enter{
        .at = {{atHeight(place, scenery.terrain().heightAt(place)), viewport_.camera().heading}},
        .wears = avatar_.worn()});
}

void PlayMenu::start(const std::optional<Enter>& arrival) {
    Q_EMIT starting(arrival.has_value());
    bench_.playhouse.stop();
    bench_.toolbox.putDown();
    const Take blank = bench_.playhouse.blankTake();
    auto state = errands_.run(tr("Setting everyone in place…"),
                              [blank, &plugins = bench_.document.plugins()] {
                                  return *instantiate(*blank.project, plugins, blank.beginning);
                              });
    if (state) {
        bench_.playhouse.start(blank, *std::move(state), arrival, bench_.company.visit());
    }
}

void PlayMenu::possess(bool on) {
    if (on) {
        Q_EMIT starting(true);
        session()->possess(idOf(bench_.document.world(), bench_.document.selection()));
    } else {
        session()->letGo();
    }
    viewport_.holdMouse(on);
    follow();
}

void PlayMenu::addPaces(QToolBar& bar) {
    QMenu* menu = addMenu(tr("Sp&eed"));
    auto* paces = new QActionGroup(menu);
    auto* box = new QComboBox;
    box->setObjectName("paces");
    box->setAccessibleName(tr("Speed"));
    box->setToolTip(tr("The speed of play"));
    bar.addWidget(box);
    for (const float pace : {0.125F, 0.25F, 0.5F, 1.F, 2.F, 4.F, 8.F}) {
        const QString text = QString("× %L1").arg(pace);
        box->addItem(text);
        QAction* action =
            paces->addAction(addSwitch(menu, "pace", text, {}, [this, pace, box, text](bool) {
                pace_ = pace;
                box->setCurrentText(text);
                if (session() != nullptr) {
                    session()->setPace(pace);
                }
            }));
        if (pace == pace_) {
            action->trigger();
        }
    }
    connect(box, &QComboBox::activated, paces,
            [paces](int index) { paces->actions().at(index)->trigger(); });
}

void PlayMenu::follow() {
    const bool runs = session() != nullptr;
    const bool possesses = runs && session()->possesses();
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
