#include "player/visitor_panel.h"

#include "sim/visitors/input_validation.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace populace {

VisitorPanel::VisitorPanel(PlayerSession& playerSession)
    : playerSession_(playerSession), heading_(new QLabel(tr("Who is here"))),
      visitors_(new QListWidget), gestures_(new QListWidget), chat_(new QPlainTextEdit),
      line_(new QLineEdit) {
    constexpr int maxChatLines = 500;
    auto* moods = new QComboBox;
    for (const Name& name : moodNames()) {
        moods->addItem(QString::fromStdString(name.label));
    }
    chat_->setReadOnly(true);
    chat_->setMaximumBlockCount(maxChatLines);
    line_->setPlaceholderText(tr("Say something"));
    line_->setMaxLength(maxChatBytes);

    auto* layout = new QVBoxLayout(this);
    const auto add = [&](QLabel* heading, QWidget* widget, const char* name, int stretch) {
        widget->setObjectName(name);
        widget->setAccessibleName(heading->text());
        layout->addWidget(heading);
        layout->addWidget(widget, stretch);
    };
    add(heading_, visitors_, "guests", 2);
    add(new QLabel(tr("Gestures")), gestures_, "gestures", 3);
    add(new QLabel(tr("Expression")), moods, "moods", 0);
    add(new QLabel(tr("Chat")), chat_, "chat", 3);
    line_->setObjectName("line");
    line_->setAccessibleName(line_->placeholderText());
    layout->addWidget(line_);

    connect(&playerSession, &PlayerSession::visitorsChanged, this, &VisitorPanel::listVisitors);
    connect(&playerSession, &PlayerSession::projectChanged, this, &VisitorPanel::listGestures);
    connect(&playerSession, &PlayerSession::chatReceived, this,
            [this](const QString& speaker, const QString& text) {
                chat_->appendPlainText(tr("%1: %2").arg(speaker, text));
            });
    connect(visitors_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item != nullptr) {
            Q_EMIT visitorChosen(item->data(Qt::UserRole).toUInt());
        }
    });
    connect(gestures_, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        makeGesture(gestures_->row(item));
        gestures_->clearSelection();
        Q_EMIT finished();
    });
    connect(moods, &QComboBox::activated, this, [this](int index) {
        playerSession_.send(SetMood{.mood = static_cast<Mood>(index)});
        Q_EMIT finished();
    });
    connect(line_, &QLineEdit::returnPressed, this, &VisitorPanel::sendLine);
}

void VisitorPanel::listVisitors() {
    const DisplayState display = playerSession_.displayState();
    visitors_->clear();
    for (Inhabitant one = 0; one < display.figures.size(); ++one) {
        if (display.figures[one].mode == Mode::Visitor) {
            const QString name = QString::fromStdString(display.roster[one].displayName());
            auto* item =
                new QListWidgetItem(one == playerSession_.own() ? tr("%1 (you)").arg(name) : name);
            item->setData(Qt::UserRole, one);
            visitors_->insertItem(one == playerSession_.own() ? 0 : visitors_->count(), item);
        }
    }
    heading_->setText(tr("Who is here (%1)").arg(visitors_->count()));
    listGestures();
}

void VisitorPanel::listGestures() {
    if (!playerSession_.isRunning() || playerSession_.own() >= playerSession_.roster().size()) {
        return;
    }
    const Assets& assets = playerSession_.project().assets;
    const auto worn =
        assets.find(playerSession_.roster()[playerSession_.own()].style->looks.character);
    choices_ = ownGesturesOf(worn != assets.end() ? worn->second.get() : nullptr);
    if (choices_.empty()) {
        for (std::uint8_t i = 0; const Name& name : gestureNames()) {
            choices_.push_back({name.label, {.gesture = Gesture{i++}}});
        }
    }
    gestures_->clear();
    for (const GestureChoice& choice : choices_) {
        const int number = gestures_->count() + 1;
        const QString name = QString::fromStdString(choice.name).simplified();
        gestures_->addItem(number <= 9 ? QString("%1   %2").arg(number).arg(name) : name);
    }
}

void VisitorPanel::makeGesture(int index) {
    if (index >= 0 && index < std::ssize(choices_)) {
        playerSession_.send(choices_[static_cast<std::size_t>(index)].command);
    }
}

void VisitorPanel::beginChat() {
    line_->setFocus();
}

/// Text that does not fit in one chat message stays in the field.
void VisitorPanel::sendLine() {
    const std::string typed = line_->text().simplified().toStdString();
    const std::string said = truncateUtf8(typed, maxChatBytes);
    if (!said.empty()) {
        playerSession_.send(Say{.text = said});
    }
    line_->setText(QString::fromStdString(typed.substr(said.size())));
    Q_EMIT finished();
}

void VisitorPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        Q_EMIT finished();
    } else if (event->key() == Qt::Key_Return && gestures_->hasFocus()) {
        makeGesture(gestures_->currentRow());
    }
}

} // namespace populace
