#include "player/preferences_dialog.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QSlider>

namespace populace {

PreferencesDialog::PreferencesDialog(const PlayerPreferences& playerPreferences, QWidget* parent)
    : QDialog(parent), playerPreferences_(playerPreferences) {
    setObjectName("preferences");
    setWindowTitle(tr("Controls and Sound"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto& form = *new QFormLayout(this);
    addKeys(form);
    addSlider(form, "sensitivity", tr("Mouse sensitivity"),
              playerPreferences_.inputSettings.sensitivity, {10, 400});
    auto* inverted = new QCheckBox(tr("Invert looking up and down"));
    inverted->setObjectName("inverted");
    inverted->setChecked(playerPreferences.inputSettings.inverted);
    connect(inverted, &QCheckBox::toggled, this, [this](bool on) {
        playerPreferences_.inputSettings.inverted = on;
        Q_EMIT changed(playerPreferences_);
    });
    form.addRow(QString(), inverted);
    addSlider(form, "volume", tr("Volume"), playerPreferences_.volume, {0, 100});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form.addRow(buttons);
    setMinimumWidth(380);
}

void PreferencesDialog::addKeys(QFormLayout& form) {
    for (const KeyBinding& use : keyBindingsOf(playerPreferences_)) {
        auto* button = keys_.emplace_back(new QPushButton);
        button->setObjectName(use.name);
        button->setAccessibleName(use.label);
        button->setCheckable(true);
        button->setAutoDefault(false);
        button->installEventFilter(this);
        connect(button, &QPushButton::toggled, this, &PreferencesDialog::showKeys);
        form.addRow(use.label, button);
    }
    showKeys();
}

void PreferencesDialog::addSlider(QFormLayout& form, const char* name, const QString& label,
                                  float& value, std::pair<int, int> percent) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name);
    slider->setAccessibleName(label);
    slider->setRange(percent.first, percent.second);
    slider->setValue(qRound(100 * value));
    connect(slider, &QSlider::valueChanged, this, [this, &value](int now) {
        value = static_cast<float>(now) / 100;
        Q_EMIT changed(playerPreferences_);
    });
    form.addRow(label, slider);
}

void PreferencesDialog::showKeys() {
    for (qsizetype i = 0; const KeyBinding& use : keyBindingsOf(playerPreferences_)) {
        QPushButton* button = keys_[i++];
        button->setText(button->isChecked() ? tr("Press a key…")
                                            : nameOfKey(use.key).replace('&', "&&"));
    }
}

/// If the new key already had an action, the two actions swap keys.
bool PreferencesDialog::eventFilter(QObject* watched, QEvent* event) {
    auto* button = qobject_cast<QPushButton*>(watched);
    if (button == nullptr || !button->isChecked()) {
        return false;
    }
    const bool pressed = event->type() == QEvent::KeyPress;
    if (const int key = pressed ? dynamic_cast<QKeyEvent*>(event)->key() : Qt::Key_Escape;
        key != Qt::Key_Escape) {
        const std::vector<KeyBinding> uses = keyBindingsOf(playerPreferences_);
        int& changing = uses.at(static_cast<std::size_t>(keys_.indexOf(button))).key;
        for (const KeyBinding& use : uses) {
            use.key = use.key == key ? changing : use.key;
        }
        changing = key;
        Q_EMIT changed(playerPreferences_);
    }
    if (pressed || event->type() == QEvent::FocusOut) {
        button->setChecked(false);
    }
    return pressed;
}

} // namespace populace
