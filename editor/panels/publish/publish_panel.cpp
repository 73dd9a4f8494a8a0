#include "panels/publish/publish_panel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QFormLayout>
#include <QGroupBox>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace populace {
namespace {

using AdminVerb = net::AdminRequest::Verb;

constexpr int nameRole = Qt::UserRole;
constexpr int bannedRole = Qt::UserRole + 1;

template <class Widget>
Widget* named(Widget* widget, const char* name, const QString& label) {
    widget->setObjectName(name);
    widget->setAccessibleName(label);
    return widget;
}

} // namespace

PublishPanel::PublishPanel(Document& document) : publisher_(document) {
    setObjectName("publishing");
    setAccessibleName(tr("Publish"));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->addWidget(makeTarget());
    layout->addWidget(needsServer_.emplace_back(makeVisiting()));
    layout->addWidget(needsServer_.emplace_back(makeVisitors()), 1);
    setWidget(page);
    connect(&publisher_, &Publisher::changed, this, &PublishPanel::refresh);
    connect(&publisher_, &Publisher::progressChanged, this, [this](double share) {
        progress_->setRange(0, 100);
        progress_->setValue(qRound(100 * share));
    });
    refresh();
}

QPushButton* PublishPanel::addButton(QBoxLayout& row, const char* name, const QString& text,
                                     const std::function<void()>& slot) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, slot);
    row.addWidget(button);
    return button;
}

QWidget* PublishPanel::makeTarget() {
    auto* box = new QGroupBox(tr("Server"));
    auto* column = new QVBoxLayout(box);
    target_ = named(new QLineEdit, "publishTarget", tr("Another server's invite for publishers"));
    target_->setPlaceholderText(tr("This machine, or paste a publisher's invite"));
    target_->setEchoMode(QLineEdit::PasswordEchoOnEdit);
    column->addWidget(target_);
    column->addWidget(open_ = new QCheckBox(tr("Allow remote connections")));
    open_->setToolTip(tr("Applies from the next publish. Each visitor still needs the invite."));
    column->addWidget(live_ = new QCheckBox(tr("Send edits live")));
    live_->setObjectName("publishLive");
    connect(target_, &QLineEdit::textChanged, this, &PublishPanel::refresh);
    connect(live_, &QCheckBox::clicked, &publisher_, &Publisher::setLive);

    auto& row = *new QHBoxLayout;
    column->addLayout(&row);
    publish_ = addButton(row, "publishNow", tr("Publish"), [this] { publish(); });
    restore_ = addButton(row, "restoreRevision", tr("Restore"),
                         [this] { publisher_.sendAdminCommand({AdminVerb::Restore}); });
    restore_->setToolTip(tr("Restore the previous revision on the server"));
    stop_ = addButton(row, "stopServer", tr("Stop"), [this] { publisher_.disconnectFromServer(); });
    auto& waiting = *new QHBoxLayout;
    column->addLayout(&waiting);
    waiting.addWidget(progress_ = new QProgressBar);
    cancel_ = addButton(waiting, "cancelPublishing", tr("Cancel"), [this] { publisher_.cancel(); });
    column->addWidget(state_ = new QLabel);
    state_->setObjectName("publishState");
    state_->setTextFormat(Qt::PlainText);
    state_->setWordWrap(true);
    return box;
}

QWidget* PublishPanel::makeVisiting() {
    auto* box = new QGroupBox(tr("Visiting"));
    auto* form = new QFormLayout(box);
    auto& inviting = *new QHBoxLayout;
    inviting.addWidget(invite_ = named(new QLineEdit, "invite", tr("Invite")));
    invite_->setReadOnly(true);
    addButton(inviting, "copyInvite", tr("Copy"),
              [this] { QGuiApplication::clipboard()->setText(invite_->text()); });
    form->addRow(tr("Invite"), &inviting);

    auto& simulationRow = *new QHBoxLayout;
    const auto addSimulationBox = [&](const char* name, const QString& label, const QString& suffix,
                                      int most) {
        auto* spin = named(new QSpinBox, name, label);
        spin->setToolTip(label);
        spin->setRange(0, most);
        spin->setSuffix(suffix);
        simulationRow.addWidget(spin);
        return spin;
    };
    const QSpinBox* lag =
        addSimulationBox("playerLag", tr("Simulated lag, each way"), tr(" ms lag"), 1500);
    const QSpinBox* loss =
        addSimulationBox("playerLoss", tr("Simulated packet loss, each way"), tr("% loss"), 90);
    form->addRow(tr("Network"), &simulationRow);
    auto& opening = *new QHBoxLayout;
    addButton(opening, "openPlayer", tr("Open a Player"), [this, lag, loss] {
        publisher_.openPlayer({loss->value() / 100.0, std::chrono::milliseconds(lag->value())});
    });
    addButton(opening, "closePlayers", tr("Close All"), [this] { publisher_.closePlayers(); });
    form->addRow(&opening);
    return box;
}

QWidget* PublishPanel::makeVisitors() {
    auto* box = new QGroupBox(tr("Visitors"));
    auto* column = new QVBoxLayout(box);
    column->addWidget(visitors_ = named(new QListWidget, "visitors", box->title()));
    visitors_->setMinimumHeight(40);
    auto& row = *new QHBoxLayout;
    column->addLayout(&row);
    kick_ = addButton(row, "kickVisitor", tr("Kick", "to put a visitor out"),
                      [this] { sendCommandForChosen(AdminVerb::Kick); });
    ban_ = addButton(row, "banVisitor", tr("Ban"), [this] {
        sendCommandForChosen(visitors_->currentItem()->data(bannedRole).toBool() ? AdminVerb::Unban
                                                                                 : AdminVerb::Ban);
    });
    clearBlocks_ = addButton(row, "demolish", tr("Clear Blocks"),
                             [this] { sendCommandForChosen(AdminVerb::Demolish); });
    clearBlocks_->setToolTip(tr("Remove all blocks that this visitor has built"));
    connect(visitors_, &QListWidget::currentRowChanged, this, &PublishPanel::enableVisitorButtons);
    return box;
}

void PublishPanel::publish() {
    if (!publisher_.isPublishing()) {
        progress_->setRange(0, 0);
        publisher_.publish(target_->text(), LocalServer::ListenScope{open_->isChecked()});
    }
}

void PublishPanel::sendCommandForChosen(AdminVerb verb) {
    publisher_.sendAdminCommand(
        {verb, visitors_->currentItem()->data(nameRole).toString().toStdString()});
}

void PublishPanel::refresh() {
    const net::ServerStatus status = publisher_.status().value_or(net::ServerStatus());
    const bool runs = status.revision > 0;
    const bool busy = publisher_.isPublishing();
    for (QWidget* part : needsServer_) {
        part->setEnabled(runs);
    }
    open_->setEnabled(target_->text().isEmpty());
    live_->setChecked(publisher_.live());
    publish_->setEnabled(!busy);
    restore_->setEnabled(!busy && status.restorable);
    stop_->setEnabled(runs || publisher_.ownsServer());
    stop_->setText(runs && !publisher_.ownsServer() ? tr("Disconnect") : tr("Stop"));
    progress_->setVisible(busy);
    cancel_->setVisible(busy);
    state_->setText(
        !publisher_.lastError().isEmpty() ? tr("Failed: %1.").arg(publisher_.lastError())
        : busy                            ? tr("Publishing…")
        : runs                            ? tr("Revision %1 is running, at %2% server load.")
                     .arg(status.revision)
                     .arg(qRound(100 * status.load))
               : tr("Publish puts this world on a server, for anyone with the invite to "
                    "walk into."));
    if (const QString invite = QString::fromStdString(status.invite); invite != invite_->text()) {
        invite_->setText(invite);
        invite_->setCursorPosition(0);
    }
    listVisitors(status);
}

void PublishPanel::listVisitors(const net::ServerStatus& status) {
    const QVariant chosen =
        visitors_->currentItem() != nullptr ? visitors_->currentItem()->data(nameRole) : QVariant();
    int row = 0;
    const auto show = [&](const std::string& utf8, const QString& text, bool banned) {
        QListWidgetItem* item =
            row < visitors_->count() ? visitors_->item(row) : new QListWidgetItem(visitors_);
        const QString name = QString::fromStdString(utf8);
        item->setText(text.arg(name));
        item->setData(nameRole, name);
        item->setData(bannedRole, banned);
        ++row;
    };
    for (const auto& [name, roundTrip] : status.visitors) {
        show(name, tr("%2 (%1 ms)").arg(roundTrip), false);
    }
    for (const std::string& name : status.banned) {
        show(name, tr("%1 (banned)"), true);
    }
    while (visitors_->count() > row) {
        delete visitors_->takeItem(row);
    }
    // The selection follows the name, so that the buttons never act on someone else when the list
    // changes.
    const auto found = visitors_->model()->match(visitors_->model()->index(0, 0), nameRole, chosen,
                                                 1, Qt::MatchExactly);
    visitors_->setCurrentRow(found.isEmpty() ? -1 : found.front().row());
    enableVisitorButtons();
}

void PublishPanel::enableVisitorButtons() {
    const QListWidgetItem* chosen = visitors_->currentItem();
    const bool banned = chosen != nullptr && chosen->data(bannedRole).toBool();
    kick_->setEnabled(chosen != nullptr && !banned);
    ban_->setEnabled(chosen != nullptr);
    ban_->setText(banned ? tr("Unban") : tr("Ban"));
    clearBlocks_->setEnabled(chosen != nullptr);
}

} // namespace populace
