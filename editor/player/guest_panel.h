#pragma once

#include "play/gesture_choice.h"
#include "player/outing.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace populace {

/// Who is here, the avatar's gestures under them, its expression, and the chat. Nothing that a
/// stranger wrote is ever taken as markup.
class VisitorPanel : public QWidget {
    Q_OBJECT
public:
    explicit VisitorPanel(PlayerSession& playerSession);

    void makeGesture(int index);
    void beginChat();

Q_SIGNALS:
    void visitorChosen(populace::Inhabitant one);
    /// The keys should go back to the world.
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
