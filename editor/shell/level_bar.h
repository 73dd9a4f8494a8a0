#pragma once

#include "workbench/workbench.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QMenu;
class QProgressBar;

namespace populace {

/// The status bar's list of floors and cutaway height, and the progress of preparing a level.
class LevelBar : public QWidget {
    Q_OBJECT

public:
    explicit LevelBar(Workbench& bench);

    /// Adds the commands that choose a floor from the keys.
    void fillMenu(QMenu* menu);

private:
    const std::vector<float>& floors() const { return bench_.document.layoutUpdater().floors(); }
    /// An index past the top floor shows them all.
    void showFloor(std::size_t index);
    /// The number of floors if all are shown.
    std::size_t shownFloor() const;
    void cutAt(float height);
    void listFloors();
    void showCutaway();
    void showProgress();

    Workbench& bench_;
    QProgressBar* progress_;
    QComboBox* list_;
    QCheckBox* cuts_;
    QDoubleSpinBox* height_;
    std::vector<float> listed_;
};

} // namespace populace
