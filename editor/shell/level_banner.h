#pragma once

#include "document/document.h"
#include "levels/level_guess.h"

#include <QFrame>

class QCheckBox;
class QComboBox;
class QLabel;

namespace populace {

/// A banner over a view that says how a level was read and placed, and lets the guesses be
/// corrected. It goes at the next edit.
class LevelBanner : public QFrame {
    Q_OBJECT
public:
    LevelBanner(Document& document, QWidget* parent = nullptr);

    /// Takes an asset that has just been imported. Returns false, and does nothing, unless it is a
    /// level that is new to the world.
    bool placeIfLevel(Handle asset, const Vec3& point);

Q_SIGNALS:
    void placed();

private:
    /// In place of its own earlier edit.
    void placeAsChosen();

    Document& document_;
    QLabel* words_;
    QComboBox* units_;
    QComboBox* up_;
    QCheckBox* centre_;
    LevelGuess guess_;
    Handle model_;
    Vec3 point_{0};
    History::MergeId edit_ = 0;
};

/// Lists `lengthUnits`.
QComboBox* newUnitsBox();

} // namespace populace
