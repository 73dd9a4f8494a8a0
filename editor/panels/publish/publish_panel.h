#pragma once

#include "panels/publish/publisher.h"

#include <QScrollArea>

class QBoxLayout;
class QCheckBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace populace {

/// Publishes the world, gives out its invite, opens players, and shows who is in it.
class PublishPanel : public QScrollArea {
    Q_OBJECT
public:
    explicit PublishPanel(Document& document);

    void publish();

private:
    QPushButton* addButton(QBoxLayout& row, const char* name, const QString& text,
                           const std::function<void()>& slot);
    QWidget* makeTarget();
    QWidget* makeVisiting();
    QWidget* makeVisitors();
    void sendCommandForChosen(net::AdminRequest::Verb verb);
    void refresh();
    void listVisitors(const net::ServerStatus& status);
    void enableVisitorButtons();

    Publisher publisher_;
    QLineEdit* target_ = nullptr;
    QCheckBox* open_ = nullptr;
    QCheckBox* live_ = nullptr;
    QPushButton* publish_ = nullptr;
    QPushButton* cancel_ = nullptr;
    QPushButton* restore_ = nullptr;
    QPushButton* stop_ = nullptr;
    QProgressBar* progress_ = nullptr;
    QLabel* state_ = nullptr;
    QLineEdit* invite_ = nullptr;
    QListWidget* visitors_ = nullptr;
    QPushButton* kick_ = nullptr;
    QPushButton* ban_ = nullptr;
    QPushButton* clearBlocks_ = nullptr;
    QList<QWidget*> needsServer_;
};

} // namespace populace
