#include "player/player_window.h"

#include "help/help_menu.h"
#include "player/avatar_dialog.h"
#include "player/preferences_dialog.h"
#include "sim/state.h"

#include <QActionGroup>
#include <QLabel>
#include <QMenuBar>
#include <QSplitter>
#include <QStatusBar>

namespace populace {

PlayerWindow::PlayerWindow(PlayerSession& playerSession, SceneRenderer& sceneRenderer,
                           const PlayerProfile& playerProfile, bool software)
    : playerSession_(playerSession), sceneRenderer_(sceneRenderer), playerProfile_(playerProfile),
      view_(
          new PlayerView(playerSession, sceneRenderer, software ? mediumQuality - 1 : highQuality)),
      panel_(new VisitorPanel(playerSession)) {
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
    view_->setPreferences(playerProfile.playerPreferences());
    view_->setFocus();

    auto* delay = new QLabel;
    statusBar()->addPermanentWidget(delay);
    auto* eachSecond = new QTimer(this);
    eachSecond->start(1000);
    connect(eachSecond, &QTimer::timeout, this, [this, delay] {
        const auto trip = playerSession_.status().roundTrip.count();
        delay->setText(trip > 0 ? tr("Round trip: %1 ms").arg(trip) : QString());
    });
    connect(&playerSession, &PlayerSession::messagePosted, this, &PlayerWindow::showMessage);
    connect(&playerSession, &PlayerSession::visitorsChanged, this, &PlayerWindow::showTitle);
    connect(view_, &PlayerView::messagePosted, this, &PlayerWindow::showMessage);
    connect(view_, &PlayerView::chatRequested, panel_, &VisitorPanel::beginChat);
    connect(view_, &PlayerView::gestureRequested, panel_, &VisitorPanel::makeGesture);
    connect(panel_, &VisitorPanel::visitorChosen, view_, &PlayerView::setFollowed);
    connect(panel_, &VisitorPanel::finished, view_, qOverload<>(&QWidget::setFocus));
}

void PlayerWindow::addVisitMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Visit"));
    menu->addAction(tr("&Name and Avatar…"), this, &PlayerWindow::changeAvatar)
        ->setObjectName("changeAvatar");
    menu->addAction(tr("&Controls and Sound…"), this, &PlayerWindow::changePreferences)
        ->setObjectName("changePreferences");
    menu->addSeparator();
    menu->addAction(tr("&Leave"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);
}

void PlayerWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("Vie&w"));
    auto* cameraModes = new QActionGroup(menu);
    for (int i = 0; const QString& text : {tr("&Third Person"), tr("&First Person"),
                                           tr("Free &Camera"), tr("Spectat&e")}) {
        const auto mode = static_cast<CameraMode>(i);
        QAction* action = menu->addAction(text, QKeySequence(Qt::Key_F5 + i++), this,
                                          [this, mode] { view_->setCameraMode(mode); });
        action->setCheckable(true);
        action->setChecked(mode == view_->cameraMode());
        cameraModes->addAction(action);
    }
    connect(view_, &PlayerView::cameraModeChanged, cameraModes, [this, cameraModes] {
        cameraModes->actions().at(static_cast<int>(view_->cameraMode()))->setChecked(true);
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

void PlayerWindow::changeAvatar() {
    AvatarDialog dialog(playerProfile_.avatarChoice(),
                        playerSession_.isRunning() ? playerSession_.project() : Project(),
                        sceneRenderer_, this);
    if (dialog.exec() == QDialog::Accepted) {
        if (const Status kept = playerProfile_.setAvatarChoice(dialog.avatarChoice()); !kept) {
            showMessage(QString::fromStdString(kept.diagnostics().front().message));
        }
        playerSession_.setAvatar(dialog.avatarChoice());
    }
}

void PlayerWindow::changePreferences() {
    auto* dialog = new PreferencesDialog(playerProfile_.playerPreferences(), this);
    connect(dialog, &PreferencesDialog::changed, this,
            [this](const PlayerPreferences& playerPreferences) {
                playerProfile_.setPreferences(playerPreferences);
                view_->setPreferences(playerPreferences);
            });
    dialog->open();
}

void PlayerWindow::showTitle() {
    const QString world = QString::fromStdString(playerSession_.state().settings.name).simplified();
    const QString name =
        QString::fromStdString(playerSession_.roster()[playerSession_.own()].displayName());
    setWindowTitle(world.isEmpty() ? name : tr("%1 in %2").arg(name, world));
}

void PlayerWindow::showMessage(const QString& message) {
    constexpr int milliseconds = 8000;
    statusBar()->showMessage(asSentence(message.simplified()), milliseconds);
}

} // namespace populace
