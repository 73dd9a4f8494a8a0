#include "shell/avatar_menu.h"

#include "play/gesture_choice.h"
#include "shell/actions.h"

namespace populace {
namespace {

QString menuText(const std::string& utf8) {
    return QString::fromStdString(utf8).replace('&', "&&");
}

} // namespace

AvatarMenu::AvatarMenu(Workbench& bench, QWidget* parent)
    : QMenu(tr("&Avatar"), parent), bench_(bench), own_(new QMenu(tr("Cust&om Gestures"), this)) {
    QMenu* bodyMenu = addMenu(tr("Body for Ne&xt Play"));
    bodyMenu->setObjectName("wear");
    connect(bodyMenu, &QMenu::aboutToShow, this, [this, bodyMenu] { fillBodyMenu(*bodyMenu); });
    own_->setObjectName("ownGestures");
    addMenu(own_);
    addSeparator();
    constexpr std::array keys{Qt::Key_G, Qt::Key_B, Qt::Key_K, Qt::Key_N,
                              Qt::Key_P, Qt::Key_T, Qt::Key_J};
    for (std::uint8_t i = 0; const Name& name : gestureNames()) {
        inPlay_ << addCommand(this, name.key.c_str(), menuText(name.label), keys.at(i),
                              [this, i] { send(MakeGesture{.gesture = Gesture{i}}); });
        ++i;
    }
    addSeparator();
    for (std::uint8_t i = 0; const Name& name : moodNames()) {
        inPlay_ << addCommand(this, name.key.c_str(), tr("Look %1").arg(menuText(name.label)),
                              Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + i),
                              [this, i] { send(SetMood{.mood = Mood{i}}); });
        ++i;
    }
    connect(&bench.document, &Document::replaced, this, [this] { avatarAsset_.reset(); });
    connect(&bench.playController, &PlayController::playStateChanged, this,
            &AvatarMenu::listOwnGestures);
    listOwnGestures();
}

std::string AvatarMenu::avatarAsset() const {
    const Record* record = avatarAsset_ ? bench_.document.world().find(*avatarAsset_) : nullptr;
    return record != nullptr ? record->text(idKey) : "";
}

void AvatarMenu::send(const Command& command) {
    if (PlaySession* session = bench_.playController.session();
        session != nullptr && session->controlledInhabitant() != nobody) {
        session->send(command);
    }
}

void AvatarMenu::fillBodyMenu(QMenu& menu) {
    menu.clear();
    const auto offer = [&](const QString& label, std::optional<Handle> handle) {
        QAction* action = menu.addAction(label, this, [this, handle] { avatarAsset_ = handle; });
        action->setCheckable(true);
        action->setChecked(handle ? handle == avatarAsset_ : avatarAsset().empty());
    };
    offer(tr("A Stock Body"), std::nullopt);
    for (const Kind kind : {Kind::Character, Kind::Model}) {
        for (const auto& [handle, record] : bench_.document.world().all(kind)) {
            offer(menuText(record->text(idKey)), handle);
        }
    }
}

void AvatarMenu::listOwnGestures() {
    const bool plays = bench_.playController.session() != nullptr;
    for (QAction* action : inPlay_) {
        action->setEnabled(plays);
    }
    own_->clear();
    const Assets& assets = bench_.document.project().assets;
    const auto asset = plays ? assets.find(avatarAsset()) : assets.end();
    for (const GestureChoice& choice :
         ownGesturesOf(asset != assets.end() ? asset->second.get() : nullptr)) {
        const auto listed = static_cast<int>(own_->actions().size());
        addCommand(own_, "ownGesture", menuText(choice.name),
                   listed < 9
                       ? QKeySequence(Qt::CTRL | Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + listed))
                       : QKeySequence(),
                   [this, command = choice.command] { send(command); });
    }
    own_->setEnabled(!own_->isEmpty());
}

} // namespace populace
