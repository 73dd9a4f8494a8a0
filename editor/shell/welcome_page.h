#pragma once

#include <QScrollArea>

class QListWidget;

namespace populace {

/// Templates, samples and recent files, to begin from.
class WelcomePage : public QScrollArea {
    Q_OBJECT
public:
    explicit WelcomePage(QWidget* parent = nullptr);

Q_SIGNALS:
    /// A template or a sample was chosen.
    void templateChosen(const QString& file);
    void recentChosen(const QString& file);
    void openRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QListWidget* recent_;
    QWidget* recentHeading_;
};

} // namespace populace
