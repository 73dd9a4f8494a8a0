#include "player/player_window.h"

#include "help/help_menu.h"
#include "player/attire_dialog.h"
#include "player/likings_dialog.h"

#include <QActionGroup>
#include <QLabel>
#include <QMenuBar>
#include <QSplitter>
#include <QStatusBar>

namespace populace {

PlayerWindow::PlayerWindow(Outing& outing, Theatre& theatre, const Persona& persona, bool software)
    : outing_(outing), theatre_(theatre), persona_(persona),
      view_(new StageView(outing, theatre, software ? mediumQuality - 1 : highQuality)),
      panel_(new GuestPanel(outing)) {
    auto* halves = new QSplitter;
    halves->addWidget(view_);
    halves->addWidget(panel_);
    halves->setStretchFactor(0, 1);
    halves->setCollapsible(0, false);
    halves->setSizes({1000, 220});
    setCentralWidget(halves);
    resize(1240, 720);
    addVisitMenu();
    addViewMenu();
    menuBar()->addMenu(helpMenu(this, [] { return QString("player.md"); }));
    view_->setLikings(persona.likings());
    view_->setFocus();

    auto* delay = new QLabel;
    statusBar()->addPermanentWidget(delay);
    auto* eachSecond = new QTimer(this);
    eachSecond->start(1000);
    connect(eachSecond, &QTimer::timeout, this, [this, delay] {
        const auto trip = outing_.standing().roundTrip.count();
        delay->setText(trip > 0 ? tr("Round trip: %1 ms").arg(trip) : QString());
    });
    connect(&outing, &Outing::remarked, this, &PlayerWindow::remark);
    connect(&outing, &Outing::regrouped, this, &PlayerWindow::showTitle);
    connect(view_, &StageView::remarked, this, &PlayerWindow::remark);
    connect(view_, &StageView::chatWanted, panel_, &GuestPanel::beginChat);
    connect(view_, &StageView::gestureWanted, panel_, &GuestPanel::makeGesture);
    connect(panel_, &GuestPanel::guestChosen, view_, &StageView::setFollowed);
    connect(panel_, &GuestPanel::finished, view_, qOverload<>(&QWidget::setFocus));
}

void PlayerWindow::addVisitMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Visit"));
    menu->addAction(tr("&Name and Avatar…"), this, &PlayerWindow::changeAttire)
        ->setObjectName("changeAttire");
    menu->addAction(tr("&Controls and Sound…"), this, &PlayerWindow::changeLikings)
        ->setObjectName("changeLikings");
    menu->addSeparator();
    menu->addAction(tr("&Leave"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);
}

void PlayerWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("Vie&w"));
    auto* outlooks = new QActionGroup(menu);
    for (int i = 0; const QString& text : {tr("&Third Person"), tr("&First Person"),
                                           tr("Free &Camera"), tr("Through Another's &Eyes")}) {
        const auto outlook = static_cast<Outlook>(i);
        QAction* action = menu->addAction(text, QKeySequence(Qt::Key_F5 + i++), this,
                                          [this, outlook] { view_->setOutlook(outlook); });
        action->setCheckable(true);
        action->setChecked(outlook == view_->outlook());
        outlooks->addAction(action);
    }
    connect(view_, &StageView::outlookChanged, outlooks, [this, outlooks] {
        outlooks->actions().at(static_cast<int>(view_->outlook()))->setChecked(true);
    });
    menu->addSeparator();
    QMenu* quality = menu->addMenu(tr("&Quality"));
    auto* levels = new QActionGroup(quality);
    const std::array<std::pair<QString, std::optional<std::size_t>>, 4> choices{
        {{tr("&Automatic"), std::nullopt},
         {tr("&Low"), lowQuality},
         {tr("&Medium"), mediumQuality},
         {tr("&High"), highQuality}}};
    for (const auto& [text, level] : choices) {
        QAction* action = levels->addAction(
            quality->addAction(text, this, [this, chosen = level] { view_->setQuality(chosen); }));
        action->setCheckable(true);
        action->setChecked(!level);
    }
    menu->addAction(tr("Full &Screen"), QKeySequence(Qt::Key_F11), this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void PlayerWindow::changeAttire() {
    AttireDialog dialog(persona_.attire(), outing_.underWay() ? outing_.project() : Project(),
                        theatre_, this);
    if (dialog.exec() == QDialog::Accepted) {
        if (const Status kept = persona_.setAttire(dialog.attire()); !kept) {
            remark(QString::fromStdString(kept.diagnostics().front().message));
        }
        outing_.dress(dialog.attire());
    }
}

void PlayerWindow::changeLikings() {
    auto* dialog = new LikingsDialog(persona_.likings(), this);
    connect(dialog, &LikingsDialog::changed, this, [this](const Likings& likings) {
        persona_.setLikings(likings);
        view_->setLikings(likings);
    });
    dialog->open();
}

void PlayerWindow::showTitle() {
    const QString world = QString::fromStdString(outing_.state().settings.name).simplified();
    const QString name = QString::fromStdString(outing_.roster()[outing_.own()].shownName());
    setWindowTitle(world.isEmpty() ? name : tr("%1 in %2").arg(name, world));
}

void PlayerWindow::remark(const QString& message) {
    constexpr int milliseconds = 8000;
    statusBar()->showMessage(asSentence(message.simplified()), milliseconds);
}

} // namespace populace
