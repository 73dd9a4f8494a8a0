#pragma once

#include "workbench/workbench.h"

#include <QWidget>

class QComboBox;
class QPlainTextEdit;
class QPushButton;

namespace populace {

class CoveragePlot;

/// The Studio's Gaits tab: gives a species captured locomotion, and says what it has and lacks.
class GaitsPanel : public QWidget {
public:
    explicit GaitsPanel(Workbench& bench, QWidget* parent = nullptr);

    /// It does nothing while the tab is hidden.
    void refresh();

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void assign();

    Workbench& bench_;
    QComboBox* species_;
    QPushButton* assign_;
    CoveragePlot* plot_;
    QPlainTextEdit* report_;
};

} // namespace populace
