#pragma once

#include "player/player_profile.h"

#include <QDialog>

class QFormLayout;
class QPushButton;

namespace populace {

/// Keys, mouse and volume. Each change applies at once.
class PreferencesDialog : public QDialog {
    Q_OBJECT
public:
    PreferencesDialog(const PlayerPreferences& playerPreferences, QWidget* parent);

Q_SIGNALS:
    void changed(const populace::PlayerPreferences& playerPreferences);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addKeys(QFormLayout& form);
    void addSlider(QFormLayout& form, const char* name, const QString& label, float& value,
                   std::pair<int, int> percent);
    void showKeys();

    PlayerPreferences playerPreferences_;
    QList<QPushButton*> keys_;
};

} // namespace populace
