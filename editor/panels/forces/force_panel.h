#pragma once

#include "panels/forces/force_analysis.h"
#include "workbench/workbench.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace populace {

class NotationEdit;
class StrengthPlot;

/// The forces of the selected prop, inhabitant or species, or of the world.
class ForcePanel : public QWidget {
    Q_OBJECT

public:
    explicit ForcePanel(Workbench& bench);
    ~ForcePanel() override;

    void setShown(bool shown);

private:
    void buildWidgets();
    void buildPresetMenu(const FieldNotation& notation);
    /// Nothing if the thing cannot have forces.
    std::optional<std::string> storedText() const;
    void followSelection();
    void load();
    void reanalyse();
    void applyTyping();
    void store();
    void plotAtCursor();
    void showError();

    Workbench& bench_;
    QLabel* title_;
    QPushButton* physical_;
    QPushButton* add_;
    QCheckBox* arrows_;
    NotationEdit* text_;
    QComboBox* plotted_;
    StrengthPlot* plot_;
    QLabel* errorLabel_;

    Selection selection_;
    ForceAnalysis analysis_;
    QTimer debounce_;
    History::MergeId typingGesture_ = 0;
    bool dirty_ = false;
    bool shown_ = false;
};

} // namespace populace
