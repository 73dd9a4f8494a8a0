#pragma once

#include "play/gesture_choice.h"
#include "player/player_session.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace populace {

/// The player's side panel: the visitors present, the avatar's gestures and expression, and the
/// chat. Text from other visitors is never treated as markup.
class VisitorPanel : public QWidget {
    Q_OBJECT
public:
    explicit VisitorPanel(PlayerSession& playerSession);

    void makeGesture(int index);
    void beginChat();

Q_SIGNALS:
    void visitorChosen(populace::Inhabitant one);
    /// Keyboard focus should return to the world view.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listVisitors();
    void listGestures();
    void sendLine();

    PlayerSession& playerSession_;
    QLabel* heading_;
    QListWidget* visitors_;
    QListWidget* gestures_;
    QPlainTextEdit* chat_;
    QLineEdit* line_;
    std::vector<GestureChoice> choices_;
};

} // namespace populace
