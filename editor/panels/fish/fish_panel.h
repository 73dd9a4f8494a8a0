#pragma once

#include "workbench/workbench.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace populace {

class DrivePlot;
class LearningBox;
class MuscleView;
class RetinaView;

/// The selected fish from within: its retinas, muscles and drives at the current tick of a play,
/// and its motor learning.
class FishPanel : public QWidget {
    Q_OBJECT
public:
    explicit FishPanel(Workbench& bench, QWidget* parent = nullptr);

    /// The panel does no work while it is hidden.
    void setShown(bool shown);

private:
    void showReport();

    Workbench& bench_;
    QLabel* hint_;
    RetinaView* retinas_;
    QLabel* sight_;
    MuscleView* muscles_;
    QPushButton* feed_;
    DrivePlot* drives_;
    QLabel* reason_;
    LearningBox* learning_;
    std::array<QWidget*, 3> columns_{}; ///< Of the eyes, the muscles and the drives.
    bool shown_ = false;
};

} // namespace populace
